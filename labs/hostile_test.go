package labs

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func newPack(t *testing.T) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "p")
	if err := NewPack(dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

// readAll reads everything that the parent process does, and returns the first mistake.
func readAll(dir string) error {
	course, err := Open(dir)
	if err != nil {
		return err
	}
	for _, exercise := range course.Exercises() {
		exercise.Hash()
		if _, err = exercise.Spec(); err == nil && exercise.Kind != Predict {
			_, err = exercise.Starter()
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func TestHostileFilesAreRefused(t *testing.T) {
	const spec, world = "payments/one-payment/exercise.yaml", "payments/world.yaml"
	laughs := "version: 1\nsetup:\n  - &s0 {settle: true}\n"
	for n := range 30 {
		laughs += fmt.Sprintf("  - &s%d {race: [*s%d, *s%[2]d, *s%[2]d]}\n", n+1, n)
	}
	for name, c := range map[string]struct{ file, content, want string }{
		"aliases that multiply": {world, laughs, "world.yaml:11: with its aliases written out"},
		"an alias of itself":    {world, "setup: &a\n  - race: *a\n", "world.yaml:2: this alias names no anchor"},
		"brackets":              {spec, "hints: " + strings.Repeat("[", 200_000), "exercise.yaml:1: this is nested too deeply"},
		"dashes":                {spec, "hints:\n" + strings.Repeat("- ", 100_000), "exercise.yaml:2: this is nested too deeply"},
		"many keys":             {spec, strings.Repeat("a: 1\n", 50_000), "more than 20,000"},
		"a long key":            {spec, strings.Repeat("a", 100_000) + ": [1]", "exercise.yaml:1: a key may have"},
		"a tag":                 {spec, "hints: !!str x", "exercise.yaml:1: YAML tags"},
		"two documents":         {spec, "version: 1\n---\nhints: []\n", "exercise.yaml:3: a second YAML document"},
		"nothing":               {spec, "# soon\n", "exercise.yaml:1: the file is empty"},
		"a huge file":           {"payments/one-payment/task.md", strings.Repeat("x", MaxFileBytes+1), "task.md: it is over the limit"},
		"an escape sequence":    {"payments/one-payment/starter/answer.sh", "\n\x1b]0;x\a", "answer.sh:2: there is a control character"},
		"a quoted escape":       {"course.yaml", "version: 1\ntitle: \"\\e[2J\"", "course.yaml:2: there is a control character"},
		"a path for a lab":      {"course.yaml", "version: 1\nid: a\nlabs: [../p]", `course.yaml:3: "../p" is not a usable name`},
		"a path for an id":      {"course.yaml", "version: 1\nid: ..\nlabs: [payments]", `course.yaml:2: ".." is not a usable name`},
		"no id":                 {"course.yaml", "version: 1\nlabs: [payments]", "course.yaml:1: add a line such as `id:"},
		"a command for a name":  {"payments/one-payment/starter/$(x).sh", "", "is not a usable file name"},
		"an unknown figure":     {"payments/one-payment/debrief.md", "\n\n{{cost}}", "debrief.md:3: {{cost}} is not among"},
		"jq without quotes":     {world, "version: 1\ndefs: [.orders]", "world.yaml:2: this must be text; put it in quotes"},
		"a time without a unit": {world, "version: 1\nbackfill: 10", "world.yaml:2: this must be a time"},
		"a word for a time":     {world, "version: 1\nbackfill: soon", "world.yaml:2: this must be a time"},
		"unknown records": {world, "version: 1\nstory: shop\nrecords: [pets]\nsizes: {explore: 20, small: 20, large: 20}",
			"world.yaml:3: the shop story has no collection"},
	} {
		dir := newPack(t)
		if err := os.WriteFile(filepath.Join(dir, c.file), []byte(c.content), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := readAll(dir); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %.300v, want %q", name, err, c.want)
		}
	}
}

func TestOnlyThePacksOrdinaryFilesAreRead(t *testing.T) {
	dir := newPack(t)
	outline, outside := filepath.Join(dir, "course.yaml"), filepath.Join(dir, "..", "outside.yaml")
	if err := os.Rename(outline, outside); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(outside, outline); err != nil {
		t.Skip(err)
	}
	if err := readAll(dir); err == nil || !strings.Contains(err.Error(), "escapes") {
		t.Errorf("a link out of the pack gave %v", err)
	}
	_ = os.Remove(outline)
	t.Chdir(dir) // a socket's path must be short
	socket, err := net.Listen("unix", "course.yaml")
	if err != nil {
		t.Skip(err)
	}
	defer func() { _ = socket.Close() }()
	if err := readAll(dir); err == nil || !strings.Contains(err.Error(), errSpecialFile.Error()) {
		t.Errorf("a special file gave %v", err)
	}
}
