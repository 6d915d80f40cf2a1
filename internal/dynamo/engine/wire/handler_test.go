package wire

import (
	"context"
	"errors"
	"hash/crc32"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"ddblab/internal/dynamo/engine/api"
)

var backend = api.HandlerFunc(func(_ context.Context, r api.Request) (api.Reply, error) {
	switch r.Op {
	case "Scan":
		return api.Reply{}, errors.New("the endpoint is down")
	case "Query":
		panic("a bug")
	}
	return api.Reply{Output: &api.ListTablesOutput{TableNames: []string{r.Op + " by " + r.Caller}}}, nil
})

func TestHandler(t *testing.T) {
	host := func(name string) func(*http.Request) { return func(r *http.Request) { r.Host = name } }
	header := func(name, value string) func(*http.Request) {
		return func(r *http.Request) { r.Header.Set(name, value) }
	}
	const list, served = "DynamoDB_20120810.ListTables", "ListTables by client"
	server, err := Listen(0, backend)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Close() })
	client := &http.Client{Transport: new(http.Transport)} // no proxy: every request goes to the server, whatever its Host
	ids := map[string]bool{}
	for name, c := range map[string]struct {
		target, body string
		change       func(*http.Request)
		status       int
		want         string
	}{
		"served":             {list, "{}", nil, 200, served},
		"localhost":          {list, "{}", host("LOCALHOST:8000"), 200, served},
		"IPv6 loopback":      {list, "{}", host("[::1]:8000"), 200, served},
		"streams":            {"DynamoDBStreams_20120810.ListStreams", "{}", nil, 200, "ListStreams by client"},
		"discovery":          {"DynamoDB_20120810.DescribeEndpoints", "{}", host("localhost:8000"), 200, `"Address":"localhost:8000"`},
		"foreign host":       {list, "{}", host("example.test:8000"), 403, "addressed to 127.0.0.1"},
		"look-alike host":    {list, "{}", host("127.0.0.1.example.test"), 403, "addressed to 127.0.0.1"},
		"foreign origin":     {list, "{}", header("Origin", "https://example.test"), 403, "web pages"},
		"another local page": {list, "{}", header("Sec-Fetch-Site", "same-site"), 403, "web pages"},
		"preflight":          {list, "", func(r *http.Request) { r.Method = http.MethodOptions }, 405, "give its address"},
		"unknown operation":  {"DynamoDB_20120810.CreateBackup", "{}", nil, 400, `Unknown operation \"CreateBackup\"`},
		"wrong service":      {"DynamoDB_20120810.ListStreams", "{}", nil, 400, "UnknownOperationException"},
		"another service":    {"", "Action=GetCallerIdentity", nil, 400, "serves only DynamoDB"},
		"not JSON":           {list, "{", nil, 400, "SerializationException"},
		"too large":          {list, strings.Repeat(" ", MaxBody) + "{}", nil, 413, "Request size exceeded"},
		"too deep":           {list, `{"x":` + strings.Repeat("[", 100_000), nil, 400, "SerializationException"},
		"item too deep": {"DynamoDB_20120810.PutItem", `{"Item":{"a":` + strings.Repeat(`{"L":[`, 40) + strings.Repeat("]}", 40) + "}}",
			nil, 400, "Nesting Levels"},
		"backend down": {"DynamoDB_20120810.Scan", "{}", nil, 400,
			`BackendFailure","message":"ddblab could not carry out Scan: the endpoint is down`},
		"backend bug": {"DynamoDB_20120810.Query", "{}", nil, 400, "failed on this request: a bug"},
	} {
		request, err := http.NewRequest(http.MethodPost, server.URL(), strings.NewReader(c.body))
		if err != nil {
			t.Fatal(err)
		}
		request.Header.Set("X-Amz-Target", c.target)
		if c.change != nil {
			c.change(request)
		}
		response, err := client.Do(request)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		body, err := io.ReadAll(response.Body)
		if err := errors.Join(err, response.Body.Close()); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if response.StatusCode != c.status || !strings.Contains(string(body), c.want) {
			t.Errorf("%s: got %d %s, want %d with %s", name, response.StatusCode, body, c.status, c.want)
		}
		if got := response.Header.Get("x-amz-crc32"); got != strconv.FormatUint(uint64(crc32.ChecksumIEEE(body)), 10) {
			t.Errorf("%s: wrong checksum %q", name, got)
		}
		id := response.Header.Get("x-amzn-RequestId")
		if id == "" || ids[id] {
			t.Errorf("%s: request id %q is not new", name, id)
		}
		ids[id] = true
	}
}

func TestListenExplainsABusyPort(t *testing.T) {
	server, err := Listen(0, backend)
	if err != nil {
		t.Fatal(err)
	}
	port, err := strconv.Atoi(strings.TrimPrefix(server.URL(), "http://127.0.0.1:"))
	if err != nil {
		t.Fatal(err)
	}
	for _, port := range []int{port, 70000} {
		if _, err := Listen(port, backend); err == nil || !strings.Contains(err.Error(), "--port") {
			t.Errorf("port %d: got %v", port, err)
		}
	}
	if err := errors.Join(server.Close(), <-server.Stopped()); err != nil {
		t.Error(err)
	}
}
