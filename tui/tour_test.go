//go:build unix

package tui_test

import (
	"flag"
	"os"
	"strings"
	"testing"
	"time"

	. "ddblab/internal/test/tuitest"
)

var tour = flag.String("tour", "", "record the README's tour as an SVG `file`")

// The tour begins with a newcomer's first minutes. Each later scene waits for the fault that it shows.
func TestTheTour(t *testing.T) {
	if *tour == "" {
		t.Skip("give -tour FILE to record it")
	}
	l := newLearner(t, "COLORTERM=truecolor")
	var film Film
	shoot := func(term *Terminal, hold time.Duration, texts ...string) {
		for _, text := range texts {
			term.Wait(text)
		}
		time.Sleep(150 * time.Millisecond) // the rest of the frame
		film.Shoot(term, hold)
	}
	run := func(term *Terminal, command string) {
		term.Paste(command)
		term.Type(Enter)
	}

	term := l.open("")
	shoot(term, 4*time.Second, "Your task", "enter do the task")
	term.Type(Enter)
	shoot(term, 2*time.Second, "type to fill ___")
	term.Type("Products", Enter)
	shoot(term, 4*time.Second, "ctrl+s check my last command")
	term.Type(Ctrl('s'))
	shoot(term, 3*time.Second, "✓ Passed")
	term.Type(Ctrl('d'))
	shoot(term, 3*time.Second, "partition key: ")

	term = l.open("query-vs-scan/query-by-key")
	term.Wait("Your task")
	const customer = " 'customerId = :c' \\\n  --expression-attribute-values ':c={S=c-42}' --query ScannedCount"
	run(term, "aws dynamodb scan --table-name Orders \\\n  --filter-expression"+customer)
	term.Wait("2,000 read")
	run(term, "aws dynamodb query --table-name Orders \\\n  --key-condition-expression"+customer)
	shoot(term, 4*time.Second, "Query: read", "Query Orders")

	term = l.open("stale-index/read-it-back")
	term.Wait("Lesson")
	run(term, "aws dynamodb put-item --table-name Orders \\\n  --item 'orderId={S=o-1},customerId={S=c-new},placedAt={S=2027-04-15}'")
	term.Wait("no entry yet")
	run(term, `aws dynamodb query --table-name Orders --index-name byCustomer \
  --key-condition-expression 'customerId = :c' \
  --expression-attribute-values ':c={S=c-new}' --query Count`)
	shoot(term, 4*time.Second, "Query: read 0")

	term = l.open("sharded-status/spread-writes")
	term.Wait("Lesson")
	term.Type(Ctrl('r'))
	shoot(term, 4*time.Second, "✗ Not yet", "1.2 s ·", "throttled")
	term.Type(Enter)
	term.Wait(" · saved")
	term.Type(Ctrl('a'))
	// With the reference's 12 shards, chance can show one a little over the limit.
	term.Paste(strings.Replace(solution(t, "sharded-status/spread-writes", "answer.mjs"), "SHARDS = 12", "SHARDS = 16", 1))
	term.Type(Ctrl('r'))
	shoot(term, 4*time.Second, "✓ Passed", "1.2 s ·", "none throttled")
	choose(term, "m")
	shoot(term, 3*time.Second, "90-minute workshop")

	if err := os.WriteFile(*tour, film.SVG(), 0o644); err != nil {
		t.Fatal(err)
	}
}
