//go:build unix

package tui_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"

	"ddblab/internal/test/testrig"
	. "ddblab/internal/test/tuitest"
	"ddblab/labs"
)

var walk = flag.String("walk", "", "film every screen into this `folder`, to be looked at")

// TestTheWalk writes an SVG for each part of the program, at each size, in each look.
func TestTheWalk(t *testing.T) {
	if *walk == "" {
		t.Skip("give -walk FOLDER to film it")
	}
	parts := map[string]func(*walker){
		"map": walkMap, "command": walkCommand, "code": walkCode, "forms": walkForms, "pictures": walkPictures,
		"capstone": walkCapstone, "practice": walkPractice, "class": walkClass, "sandbox": walkSandbox,
		"plain": walkPlain, "first": walkFirstLab,
	}
	for _, size := range [][2]int{{80, 24}, {160, 48}} {
		for _, look := range []string{"dark", "light", "none"} {
			for part, steps := range parts {
				name := fmt.Sprintf("%d-%s-%s", size[0], look, part)
				t.Run(name, func(t *testing.T) {
					w := &walker{learner: newLearner(t, "COLORTERM=truecolor"), size: size}
					switch look {
					case "light":
						w.settings = append(w.settings, Light)
					case "none":
						w.env = []string{"NO_COLOR=1"}
					}
					defer func() { // what was filmed before a failure helps to explain it
						if t.Failed() && w.term != nil {
							w.film.Shoot(w.term, time.Second)
						}
						if err := os.WriteFile(filepath.Join(*walk, name+".svg"), w.film.SVG(), 0o644); err != nil {
							t.Error(err)
						}
					}()
					steps(w)
				})
			}
		}
	}
}

type walker struct {
	learner
	size     [2]int
	settings []func(*vt.Emulator)
	term     *Terminal
	film     Film
}

func (w *walker) start(args ...string) {
	command := testrig.Command(w.t, "http://127.0.0.1:9", testrig.Binary(w.t), append([]string{"--home", w.home}, args...)...)
	command.Env = append(command.Env, w.env...)
	w.term = Start(w.t, command, w.size[0], w.size[1], w.settings...)
}

// do runs a plain command to its end, whether or not it succeeds.
func (w *walker) do(args ...string) {
	w.start(args...)
	_ = w.term.Exit()
}

func (w *walker) visit(id string) {
	w.do("show", id)
	w.start()
	w.term.Wait("Lesson")
	w.term.Settle()
}

// shoot films the screen that keys lead to.
func (w *walker) shoot(keys ...string) {
	w.term.Type(keys...)
	w.term.Settle()
	w.film.Shoot(w.term, 3*time.Second)
}

// verdict films the end of the check that keys start.
func (w *walker) verdict(keys ...string) {
	w.term.Type(keys...)
	w.term.Wait("Result ✓", "Result ✗", "Result ≠", "still a blank")
	w.shoot()
}

// checked films the verdict on an exercise's reference, with some files changed.
func (w *walker) checked(id string, changed labs.Files) {
	ex, err := course(w.t).Find(id)
	if err != nil {
		w.t.Fatal(err)
	}
	files, err := ex.Reference()
	if err != nil {
		w.t.Fatal(err)
	}
	maps.Copy(files, changed)
	w.do("show", id)
	for name, content := range files {
		if err := os.WriteFile(w.path(id, name), []byte(content), 0o600); err != nil {
			w.t.Fatal(err)
		}
	}
	w.visit(id)
	w.verdict(Ctrl('r'))
}

func walkMap(w *walker) {
	w.start()
	w.term.Wait("Welcome")
	w.shoot()
	w.shoot(Esc, "m", Enter)
	w.shoot(Tab, Down, Right)
	w.do("check", "sparse-index/enter")
	w.visit("multi-attribute-keys")
	w.shoot(Esc)
	w.shoot("k", Enter)
	w.shoot(Enter, Esc, "x", Enter)
	w.shoot("sort key", Enter)
	w.shoot(Ctrl('c'), Esc, "m", Enter)
}

func walkFirstLab(w *walker) {
	w.visit("first-table/see-items")
	w.term.Type("Products", Enter)
	w.term.Wait("read 6")
	w.shoot()
	w.shoot(Ctrl('y'))
	w.shoot(Ctrl('d'))
	w.shoot(Enter)
	w.verdict(Ctrl('d'), Ctrl('s'))
	w.visit("first-table/two-part-key")
	w.term.Type("c-2", Tab, "orderDate", Tab, "2027-02-11", Enter)
	w.term.Wait("read 1")
	w.shoot()
	w.verdict(Ctrl('s'))
	w.term.Type(Esc)
	w.shoot("s", Enter, "y", Enter)
	for _, ex := range course(w.t).Lab("first-table").Core() {
		if ex.Kind == labs.Predict {
			w.do("check", ex.ID, "--predict", map[string]string{"same-key": "a", "what-it-costs": "3"}[ex.Name])
			continue
		}
		w.do("solution", ex.ID, "--out", w.path(ex.ID, ""))
		w.do("check", ex.ID)
	}
	w.visit("first-table/what-it-costs")
	w.shoot(Esc, "m", Enter)
	w.shoot(Up, "r")
	w.visit("projections/refund-desk")
	w.shoot(ShiftTab)
}

func walkCommand(w *walker) {
	w.visit(firstScan)
	w.shoot(Ctrl('g'), Enter)
	w.shoot(Ctrl('d'))
	w.verdict(Ctrl('d'), Ctrl('s'))
	w.shoot(Enter)
	w.shoot(Esc, "h", Enter)
	w.shoot(Esc, "s", Enter)
	w.shoot("y", Enter)
	w.checked(firstScan, nil)
	w.visit("query-vs-scan/scan-cost")
	w.shoot(Tab)
	w.verdict("7", Enter)
}

func walkCode(w *walker) {
	w.visit("uniqueness/claim-address")
	w.shoot(ShiftTab)
	w.verdict(Ctrl('r'))
	w.shoot(Esc, "r", Enter)
	w.visit("stale-index/guard-the-action")
	w.verdict(Ctrl('r'))
	w.shoot(PageDown)
	w.visit("sharded-status/spread-writes")
	w.verdict(Ctrl('r'))
	w.shoot(Enter)
	w.checked("sharded-status/spread-writes", nil)
}

func walkForms(w *walker) {
	for _, id := range []string{"write-cost/each-transition", "tenancy/leading-keys", "query-vs-scan/new-key-path"} {
		w.visit(id)
		w.shoot(ShiftTab)
		w.verdict(Ctrl('r'))
	}
}

func walkPictures(w *walker) {
	w.visit("write-cost/four-indexes")
	w.verdict(Tab, "7", Enter)
	w.visit("back-pressure/undersized")
	w.verdict(Ctrl('r'))
	w.visit("backfill/resume")
	w.verdict(Ctrl('r'))
	w.checked("write-cost/cut-the-bill", nil)
	w.checked("when-not-to-index/earn-their-keep", nil)
	for w.shoot(Esc, "z", Enter); !strings.Contains(w.term.Screen(), "Requests"); {
		w.shoot(Ctrl('p'))
	}
}

func walkCapstone(w *walker) {
	const id = "capstone-orders/design"
	w.visit(id)
	w.shoot(ShiftTab)
	w.verdict(Ctrl('r'))
	stale := strings.ReplaceAll(solution(w.t, id, "answer.mjs"), "ConsistentRead: true", "ConsistentRead: false")
	w.checked(id, labs.Files{"answer.mjs": stale})
	w.checked(id, nil)
	w.shoot(PageDown)
	w.shoot(Esc, "z", Enter)
}

func walkPractice(w *walker) {
	w.start("drill", "--topic", "capacity", "--seed", "1")
	w.term.Wait("not AWS's")
	w.shoot()
	w.shoot(Enter)
	w.shoot("?")
	w.shoot(Esc)
	w.shoot("m")
	w.start("exam", "--questions", "3", "--seed", "4")
	w.term.Wait("3 questions")
	w.shoot(Enter, "a")
	w.shoot(Right, Right, Right)
	w.shoot("s")
}

func walkClass(w *walker) {
	server := testrig.Serve(w.t, "--plain")
	w.do("class", "create", "spring", "--class-endpoint", server.URL, "--yes")
	w.shoot()
	teacher := w.home
	for _, name := range []string{"Learner A", "Learner B", "Learner C"} {
		w.home = w.t.TempDir()
		w.do("class", "join", "spring@"+server.URL, "--name", name, "--yes")
		w.do("check", firstScan)
		w.do("class", "status")
	}
	w.do("class", "hand")
	w.visit(firstScan)
	w.shoot()
	w.home = teacher
	w.start("class", "board")
	w.term.Wait("Learner C")
	w.shoot()
	w.shoot(Enter)
}

func walkSandbox(w *walker) {
	w.start("sandbox", filepath.Join(testrig.Root(w.t), "labs/course/stale-index/orders.json"))
	w.term.Wait("Console")
	w.shoot()
	w.term.Paste("aws dynamodb put-item --table-name Orders --item 'orderId={S=o-1},customerId={S=c-1},placedAt={S=2027}'")
	w.term.Type(Enter)
	w.term.Wait("PutItem")
	for range 3 {
		w.shoot(Ctrl('o'))
	}
	w.shoot(Ctrl('p'))
	w.shoot(Esc)
}

func walkPlain(w *walker) {
	review := "review " + filepath.Join(testrig.Root(w.t), "labs/course/write-cost/four.json")
	commands := []string{"--help", "list", "show " + firstScan, "check " + firstScan, "hint " + firstScan, "doctor", "drill --status"}
	for _, command := range append(commands, review) {
		w.do(strings.Fields(command)...)
		w.shoot()
	}
}
