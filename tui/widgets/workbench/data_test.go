package workbench

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"ddblab/internal/base/text"
	"ddblab/labs"
	"ddblab/tui/views/draw"
)

const (
	songs = `aws dynamodb create-table --table-name Songs --billing-mode PAY_PER_REQUEST \
  --attribute-definitions AttributeName=singer,AttributeType=S AttributeName=title,AttributeType=S \
  --key-schema AttributeName=singer,KeyType=HASH AttributeName=title,KeyType=RANGE
aws dynamodb wait table-exists --table-name Songs`
	fill = `n=0; for p in Ana/Rain Ana/Blue Bo/Sun Di/Go Ana/Home; do n=$((n+1))
aws dynamodb put-item --table-name Songs --item "singer={S=${p%/*}},title={S=${p#*/}},age={N=$n}"; done`
	ana = `aws dynamodb query --table-name Songs --key-condition-expression 'singer = :s' --filter-expression 'age > :n' \
  --expression-attribute-values '{":s": {"S": "Ana"}, ":n": {"N": "1"}}'`
)

var ctrlD, ctrlY = tea.KeyPressMsg{Code: 'd', Mod: tea.ModCtrl}, tea.KeyPressMsg{Code: 'y', Mod: tea.ModCtrl}

func openSongs(t *testing.T) *Workbench {
	w := open(t, labs.PicturePartitions)
	w.Terminal.Resize(76, 60)
	run(w, songs)
	run(w, fill)
	return w
}

// expect looks for parts in lines that have lost their colour and their extra spaces. A part that begins with ! must be absent.
func expect(t *testing.T, lines []string, parts ...string) {
	t.Helper()
	shown := ansi.Strip(strings.Join(lines, "\n"))
	for _, part := range parts {
		if wanted, absent := strings.CutPrefix(part, "!"); strings.Contains(text.Squeeze(shown), wanted) == absent {
			t.Errorf("want %q in\n%s", part, shown)
		}
	}
}

func TestTheDataMarksWhatTheLastRequestDid(t *testing.T) {
	const selectAna = `aws dynamodb execute-statement --statement "SELECT age FROM Songs WHERE singer = 'Ana' AND `
	const getGo = "aws dynamodb get-item --table-name Songs --key 'singer={S=Di},title={S=Go}'"
	w := openSongs(t)
	for _, c := range []struct {
		script string
		want   []string
	}{
		{ana, []string{"singer title age (N)", "▸● ┌ Ana Blue 2", "● │ Ana Home 5", "○ └ Ana Rain 1", "┃ ╶ Bo", "● 2 returned ○ 1 read"}},
		{ana + " --projection-expression age --page-size 1", []string{"▸● ┌ Ana Blue", "○ └ Ana Rain", "Last Query: ● 2"}},
		{ana + " --no-scan-index-forward", []string{"▸● ┌ Ana Blue"}},
		{"aws dynamodb scan --table-name Songs --limit 1", []string{"▸● ╶ Di", "┃ ┌ Ana Blue", "● 1 returned"}},
		{selectAna + `title = 'Rain' AND age = 7"`, []string{"○ └ Ana Rain", "!●"}},
		{selectAna + `title <> 'Home'"`, []string{"● ┌ Ana Blue", "○ │ Ana Home", "● └ Ana Rain"}},
		{"aws dynamodb get-item --table-name Songs --key 'singer={S=Zed},title={S=x}'", []string{"no item found", "!●", "!○"}},
		{"aws dynamodb put-item --table-name Songs --item 'singer={S=Bo},title={S=Up}'", []string{"▸* └ Bo Up", "┃ ┌ Bo Sun"}},
		{"aws dynamodb delete-item --table-name Songs --key 'singer={S=Bo},title={S=Up}'", []string{"1 deleted", "!Bo Up"}},
		{"aws dynamodb scan --table-name Tasks --index-name byTeam", []string{"Tasks › byTeam", "team id", "▸● ┌ red"}},
		{ana + "; " + getGo, []string{"● ╶ Di", "command: ● 3 returned"}},
	} {
		run(w, c.script)
		w.PressData(ctrlD)
		expect(t, w.Data(80, 20), c.want...)
		w.PressData(ctrlD)
	}
}

func TestTheDataViewKeepsItsOwnKeysAndGivesWayToTyping(t *testing.T) {
	w := openSongs(t)
	run(w, ana)
	w.Data(80, 20)
	w.PressData(ctrlD)
	for _, row := range []string{"▸● │ Ana Home", "▸● ┌ Ana Blue"} {
		w.PressData(tea.KeyPressMsg{Code: tea.KeySpace, Text: " "})
		expect(t, w.Data(80, 20), row)
	}
	if _, handled := w.PressData(tea.KeyPressMsg{Code: 'a', Text: "a"}); handled || w.DataOpen() {
		t.Error("a letter was lost to the data view")
	}
}

func TestAReplyIsRowsOnlyWhenItIsBoundForTheScreen(t *testing.T) {
	const get = "aws dynamodb get-item --table-name Songs --key 'singer={S=Di},title={S=Go}'"
	w := openSongs(t)
	view := func(script string) []string {
		w.Type(tea.KeyPressMsg{Code: 'l', Mod: tea.ModCtrl})
		run(w, script)
		lines, _ := w.Terminal.View()
		return lines
	}
	for _, script := range []string{
		get + " | cat", get + " > f; cat f", `echo "$(` + get + `)"`,
		get + " --output json", get + " --query Item", "AWS_DEFAULT_OUTPUT=json " + get,
	} {
		expect(t, view(script), `"singer": { "S": "Di" }`, "!age (N)")
	}
	expect(t, view(ana+" --limit 2"), "singer title age (N) Ana Blue 2 Ana Home 5",
		`Count 2 · ScannedCount 2 · LastEvaluatedKey {singer: "Ana"`)
	expect(t, view(`aws dynamodb execute-statement --statement 'SELECT * FROM Songs'`), "singer title age (N) Di Go 4")
	expect(t, view("aws dynamodb describe-table --table-name Tasks"),
		"global index byTeam · IndexStatus ACTIVE", "partition key team (S)", "!Arn")
	expect(t, view("aws dynamodb batch-get-item --request-items 'Tasks={Keys=[{id={S=a}}]}'"), "From Tasks id team a red")
	expect(t, view(`for n in 1 2 3 4 5 6 7; do aws dynamodb put-item --table-name Tasks --item "id={S=$n}"; done
aws dynamodb scan --table-name Tasks`), "… 5 more items", "Count 10")
	expect(t, view(`aws dynamodb put-item --table-name Tasks --item '{"id": {"S": "007"}, "x": {"S": "\u001b]0;t\u0007"}}'
aws dynamodb get-item --table-name Tasks --key 'id={S=007}'`), `id x "007"`, "]0;t")

	expect(t, view(get), "Di Go 4", `!"S"`)
	for _, want := range []string{`"singer": { "S": "Di" }`, "Di Go 4"} {
		w.Type(ctrlY)
		lines, _ := w.Terminal.View()
		expect(t, lines, want)
	}
}

func TestKeysSendItemsToPartitions(t *testing.T) {
	w := open(t, labs.PicturePartitions)
	run(w, songs)
	expect(t, w.Picture(80, 7), "Songs partition key: singer · sort key: title", "partition 1 (empty)", "!scan", "Only an example")
	run(w, fill)
	run(w, "aws dynamodb put-item --table-name Songs --item 'singer={S=Ana},title={S=Home}'")
	expect(t, w.Picture(80, 7), "Ana ━▶ hash ━┼━▶ partition 2 [Ana: Blue, *Home, Rain] [Bo: Sun]", "── partition 1 [Di: Go]", "example")
	run(w, ana)
	expect(t, w.Picture(80, 7), "[Ana: ●Blue, ○Home, ○Rain]", "example")
	run(w, "aws dynamodb scan --table-name Songs")
	expect(t, w.Picture(80, 7), "no key", "━▶ partition 1", "━▶ partition 2", "━▶ partition 3")
	run(w, "aws dynamodb delete-table --table-name Songs; sleep 60")
	expect(t, w.Picture(80, 7), "Tasks partition key: id")
}

func TestTheDataAndThePartitionsFitAnySize(t *testing.T) {
	w := openSongs(t)
	run(w, `aws dynamodb put-item --table-name Songs --item '{"singer": {"S": "\u001b]0;t\u0007\n"}, "title": {"S": "`+
		strings.Repeat("注", 60)+`"}, "a\nb": {"L": []}}'; aws dynamodb scan --table-name Songs`)
	for width := 0; width < 100; width += 3 {
		for height := range 14 {
			w.Terminal.Resize(width, height)
			w.Terminal.View()
			for _, line := range append(w.Data(width, height), w.Picture(width, height)...) {
				if draw.Width(line) != width || strings.ContainsAny(line, "\n\a") {
					t.Fatalf("at %dx%d: %q", width, height, line)
				}
			}
		}
	}
}

func TestAPictureSaysWhenItIsEmpty(t *testing.T) {
	w := open(t, labs.PictureReads)
	if !w.PictureEmpty() {
		t.Error("nothing was read, and the picture is not empty")
	}
	if run(w, "aws dynamodb scan --table-name Tasks"); w.PictureEmpty() {
		t.Error("the picture is empty after a scan")
	}
}
