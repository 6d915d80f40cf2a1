//go:build external

package python

import (
	"context"
	"errors"
	"strings"
	"testing"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/faults"
	"ddblab/internal/runtime/runner"
	"ddblab/internal/test/must"
)

const fill = "with table.batch_writer() as batch:\n  for n in range(30): batch.put_item(Item={'pk': 'a', 'n': n})\n"

func TestWhatAnAnswerMayUse(t *testing.T) {
	for name, c := range map[string]struct{ body, want string }{
		"values": {"table.put_item(Item={'pk': 'a', 'n': Decimal('1.5'), 'b': b'hi', 's': {2}, 'ok': True, 'no': None})\n" +
			"return table.scan()['Items']", `[{"b":"aGk=","n":1.5,"no":null,"ok":true,"pk":"a","s":[2]}]`},
		"a paginator": {fill + "pages = client.get_paginator('scan').paginate(TableName='Things', Limit=20)\n" +
			"return [page['Count'] for page in pages]", "[20,10]"},
		"a condition": {fill + "return table.query(KeyConditionExpression=Key('pk').eq('a') & Key('n').gt(27))['Count']", "2"},
		"a waiter":    {"table.wait_until_exists()\nreturn table.table_status, table.creation_date_time.year", `["ACTIVE",2027]`},
		"a refusal": {fill + "try: table.put_item(Item={'pk': 'a', 'n': 1}, ConditionExpression=Attr('pk').not_exists(), " +
			"ReturnValuesOnConditionCheckFailure='ALL_OLD')\n" +
			"except table.meta.client.exceptions.ConditionalCheckFailedException as e: return e.response['Item']['n']", `{"N":"1"}`},
		"the clock": {"began = time.monotonic()\ntime.sleep(3600.5)\n" +
			"return time.monotonic() - began, datetime.datetime.now(datetime.timezone.utc), datetime.date.today(), time.strftime('%H')",
			`[3600.5,"2027-04-15T10:00:00.500000Z","2027-04-15","10"]`},
		"a pool": {"began = time.time()\nwith ThreadPoolExecutor(4) as pool: list(pool.map(lambda n: table.scan(), range(8)))\n" +
			"return round((time.time() - began) * 1000)", "8"},
		"a timeout":   {"return threading.Event().wait(5), time.time() % 60", "[false,5]"},
		"a generator": {"yield table.scan()['Count']", "[0]"},
		"a dataclass": {"import dataclasses\nreturn dataclasses.make_dataclass('P', [('x', 'int')])(1)", `{"x":1}`},
		"any session": {"return boto3.Session(region_name='eu-west-1').resource('dynamodb').Table('Things').scan()['Count']", "0"},
		"libraries":   {"import hashlib, hmac, secrets, zlib, heapq, logging, zoneinfo\nreturn zlib.crc32(b'a')", "3904355907"},
		"a form seen before": {"for limit in 1, 1, 0:\n  try: table.scan(Limit=limit)\n  except Exception as e: return type(e).__name__",
			`"ParamValidationError"`},
		"a request used twice": {"request = {'Item': {'pk': 'a', 'n': 1, 'l': [{}]}}\ntable.put_item(**request)\nreturn request",
			`{"Item":{"l":[{}],"n":1,"pk":"a"}}`},
		"a hook": {"seen = []\nown = boto3.client('dynamodb')\nown.meta.events.register('before-call.*.*', lambda **_: seen.append(1))\n" +
			"own.list_tables()\nclient.list_tables()\nreturn seen", "[1]"},
		"asyncio": {"import asyncio\nbegan = time.time()\nasync def both():\n  await asyncio.sleep(60)\n" +
			"  return await asyncio.gather(asyncio.to_thread(table.scan), asyncio.to_thread(table.scan))\n" +
			"return len(asyncio.run(both())), round((time.time() - began) * 1000)", "[2,60004]"},
		"a deadlock": {"threading.Event().wait()", "never finished"},
	} {
		if got := newHost(t, interpreter(t)).run(c.body); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestSlipsGetTheirLineAndATip(t *testing.T) {
	python := interpreter(t)
	for body, want := range map[string]string{
		"table.put_item(Item={'pk': 'a', 'n': time.time()})":    "Decimal(str(value))",
		"json.dumps({'n': Decimal(1)})":                         "Convert it with int()",
		"table.scan(FilterExpression=Key('x').exists())":        "Use Attr",
		"table.query(KeyConditionExpression=Attr('pk').eq(1))":  "with Key, not with Attr",
		"table.get_item(Key={'pk': {'S': 'a'}, 'n': {'N': 1}})": "A resource takes plain values",
		"client.get_item(TableName='Things', Key={'pk': 'a'})":  "takes typed values",
		"table.scan(ExclusiveStartKey=None)":                    "Leave ExclusiveStartKey out",
		"table.get_item(Key={'pk': 'a', 'n': 1})['Item']":       "reply.get('Item')",
		"table.transact_write_items()":                          ".meta.client",
		"client.scan(TableName='Absent')":                       "ResourceNotFoundException: ",
		"boto3.client('s3').list_buckets()":                     "Valid service names are: dynamodb",
		"import no_such_library":                                "the standard library",
		"table.scan(FilterExpression=Attr('x') == 1)":           "not with ==",
		"table.meta.client.transact_write_items(TransactItems=[{'Delete': {'TableName': 'Things', 'Key': {'pk': 'a', 'n': 1}, " +
			"'ConditionExpression': Attr('pk').exists()}}])": "inside a transaction",
		"zlib.crc32(b'a')": "import zlib",
		"return false":     "True, False and None",
		"return main()":    "calls itself",
	} {
		if got := newHost(t, python).run(body); !strings.HasPrefix(got, "answer.py:3: ") || !strings.Contains(got, want) {
			t.Errorf("%s: got %s", body, got)
		}
	}
	_, err := python.Compile(map[string]string{"answer.py": "x = 1\ndef f(:\n"}, "answer.py", false)
	if mistake, ok := errors.AsType[*runner.Error](err); !ok || mistake.Line != 2 || mistake.Name != "SyntaxError" {
		t.Errorf("got %v", err)
	}
	_, err = python.Compile(map[string]string{"answer.py": "try:\n  x = 1\n  except E:\n  pass\n"}, "answer.py", false)
	if err == nil || !strings.Contains(err.Error(), "same column") {
		t.Errorf("got %v", err)
	}
	h := newHost(t, python)
	if got := h.call(h.start("def findById(): pass", runner.Options{}), "findById"); !strings.Contains(got, "write def find_by_id(") {
		t.Errorf("got %s", got)
	}
}

func TestWordsBetweenConditionsAreNoticedAndFailNothing(t *testing.T) {
	python := interpreter(t)
	for body, slips := range map[string]bool{
		"c = Key('pk').eq('a') and Key('n').gt(1)":        true,
		"c = (Attr('a').eq(1)\n  or Attr('b').eq(1))":     true,
		"c = not Attr('a').exists()":                      true,
		"c = Key('pk').eq('a')\nc = c and Key('n').gt(1)": true,
		"c = Attr('a').eq(1)\nif c and not c: c = None":   false,
		"c = Attr('a').eq(1)\nc = c or Attr('b').eq(1)":   false,
		"c = Attr('a').eq(1)\nc = c & c if c else None":   false,
		"c = 'wanted' and Attr('a').eq(1)":                false,
	} {
		h := newHost(t, python)
		if got := h.run(body + "\nreturn 1"); got != "1" || strings.Contains(h.slip, "&, | and ~") != slips {
			t.Errorf("%s: got %s and the slip %q", body, got, h.slip)
		}
	}
}

func TestALastArgumentThatIsLeftOutIsNone(t *testing.T) {
	h := newHost(t, interpreter(t))
	in := h.start("def handler(event, context): return event, context", runner.Options{})
	if got := h.call(in, "handler", 1); got != "[1,null]" {
		t.Errorf("got %s", got)
	}
	if got := h.call(in, "handler"); !strings.Contains(got, "TypeError") {
		t.Errorf("got %s", got)
	}
}

func TestASeedReplaysExactly(t *testing.T) {
	const source = `def main():
  import secrets
  with ThreadPoolExecutor(9) as pool:
    futures = [pool.submit(lambda n=n: n) for n in range(30)]
    time.sleep(random.random())
    order = [future.result() for future in as_completed(futures)]
  return order, list({'a', 'b', 'c'}), uuid.uuid4(), secrets.token_hex(), random.Random().random(), time.time(), hash('a')`
	run := func(seed int64) string {
		h := newHost(t, interpreter(t))
		return h.call(h.start(source, runner.Options{Seed: seed}), "main")
	}
	if first := run(1); first != run(1) || first == run(2) || !strings.HasPrefix(first, "[[") {
		t.Errorf("seed 1 gave %s and then %s, and seed 2 gave %s", first, run(1), run(2))
	}
}

func TestInstancesShareNothing(t *testing.T) {
	h := newHost(t, interpreter(t))
	const source = "seen = []\ndef add(x):\n  seen.append(x)\n  print(os.environ['WHO'], type(x).__name__)\n  return seen\n" +
		"def hashes(): return hash('a') == hash('a'), hash(('a', 1))"
	one := h.start(source, runner.Options{Seed: 1, Env: map[string]string{"WHO": "one"}})
	two := h.start(source, runner.Options{Seed: 2, Env: map[string]string{"WHO": "two"}})
	if got := h.call(one, "add", 1) + h.call(two, "add", 2.5) + h.call(one, "add", "c"); got != `[1][2.5][1,"c"]` {
		t.Errorf("got %s", got)
	}
	if got := h.printed.String(); got != "one int\ntwo Decimal\none str\n" {
		t.Errorf("printed %q", got)
	}
	if got := h.call(one, "hashes"); got == h.call(two, "hashes") || !strings.HasPrefix(got, "[true,") {
		t.Errorf("two servers must hash text differently, as two processes do: %s", got)
	}
}

func TestAKilledCallDoesNothingMore(t *testing.T) {
	h := newHost(t, interpreter(t))
	const source = "def main():\n  while True:\n    try: time.sleep(1)\n    except: pass\n    finally: print('late'); table.scan()"
	for range 2 * maxThreads {
		in := h.start(source, runner.Options{})
		in.Call("main", nil, func(any, *runner.Error) { t.Error("it finished") })
		in.Close()
	}
	if got := h.run("return 1"); got != "1" || len(h.requests) > 0 || h.printed.Len() > 0 {
		t.Errorf("got %s after %d requests, and printed %.50q", got, len(h.requests), h.printed.String())
	}
}

func TestBoto3TriesAgainByItself(t *testing.T) {
	h := newHost(t, interpreter(t))
	tables := h.service
	h.service = faults.PartialBatches(tables, 1)
	if got := h.run(fill + "return table.scan()['Count']"); got != "30" || h.requests[0].Resent || !h.requests[1].Resent {
		t.Errorf("batch_writer left %s items", got)
	}
	h.requests = nil
	h.service = api.HandlerFunc(func(ctx context.Context, request api.Request) (api.Reply, error) {
		if len(h.requests) <= 2 {
			return api.Reply{Err: api.Errorf(api.CodeProvisionedThroughput, "slow down")}, nil
		}
		return tables.Handle(ctx, request)
	})
	began := h.Now()
	if got := h.run("return table.scan()['ResponseMetadata']['RetryAttempts']"); got != "2" || h.Now().Sub(began).Milliseconds() <= 12 {
		t.Errorf("got %s retries in %s", got, h.Now().Sub(began))
	}
}

func TestWithoutPythonTheRemedyIsGiven(t *testing.T) {
	must.Value(interpreter(t).Prepare())
	t.Setenv("PATH", t.TempDir())
	if _, err := interpreter(t).Prepare(); !errors.Is(err, ErrMissing) || !strings.Contains(err.Error(), "pip install boto3") {
		t.Errorf("got %v", err)
	}
}
