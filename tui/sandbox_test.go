//go:build unix

package tui_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	. "ddblab/internal/test/tuitest"
)

const ticketsTable = `{"TableName": "Tickets", "BillingMode": "PAY_PER_REQUEST",
 "AttributeDefinitions": [{"AttributeName": "id", "AttributeType": "S"}, {"AttributeName": "state", "AttributeType": "S"}],
 "KeySchema": [{"AttributeName": "id", "KeyType": "HASH"}],
 "GlobalSecondaryIndexes": [{"IndexName": "byState",
  "KeySchema": [{"AttributeName": "state", "KeyType": "HASH"}], "Projection": {"ProjectionType": "KEYS_ONLY"}}]}`

func TestSandboxOnOwnFiles(t *testing.T) {
	l := newLearner(t)
	rows := "id,state,title\n007,,\x1b]0;owned\a\n007,,\x1b]0;owned\a\n"
	var more strings.Builder
	for i := range 6000 { // more than the index picture takes a whole pass over
		fmt.Fprintf(&more, "t%d,OPEN,x\n", i)
	}
	rows += more.String()
	table, items := filepath.Join(l.home, "table.json"), filepath.Join(l.home, "rows.csv")
	for path, content := range map[string]string{table: ticketsTable, items: rows} {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	term := l.run("sandbox", "--lag", "1h", items, table) // so that an entry is stale until the test flushes it
	term.Wait("1 index and 6,001 items")
	term.Wait("1 item replaced an earlier one")

	term.Type(Ctrl('f'), `aws dynamodb put-item --table-name Tickets --item '{"id":{"S":"t5"},"state":{"S":"SHUT"}}'`, Enter)
	term.Until("the stale entry beside the new item", regexp.MustCompile(`t5 +SHUT.*move.*OPEN`).MatchString)
	term.Type(Ctrl('f'), Ctrl('o'), "/007", Enter, Enter)
	term.Wait("not in byState: it has no state")
	term.Type(Enter, Right)
	term.Wait("GSI, KEYS_ONLY · 6,000 of 6,001 items")

	term.Type(Ctrl('o'), strings.Repeat("[", 5))
	term.Wait("lag 500ms")
	term.Type(strings.Repeat(Right, 7))
	term.Wait("byState OPEN")
	term.Until("throttling", regexp.MustCompile(`sent, [1-9][\d,]* throttled`).MatchString)
	for _, size := range [][2]int{{40, 12}, {160, 48}} {
		term.Resize(size[0], size[1])
		term.Type(Tab, Tab, Tab)
	}
	term.Wait("with this partition key")
	term.Type(Ctrl('c'))
	term.Wait("load off")
	term.Wait("6,000 of 6,001 items")
	term.Type("q")
	if err := term.Exit(); err != nil {
		t.Fatal(err)
	}
	if after, _ := os.ReadFile(items); string(after) != rows || strings.Contains(term.Raw(), "\x1b]0;owned") {
		t.Error("the file changed, or its escape sequence reached the terminal")
	}
}
