package answer

import (
	"errors"
	"maps"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"ddblab/labs"
	"ddblab/tui/views/theme"
	"ddblab/tui/widgets/editor"
)

type disk struct {
	files labs.Files
	full  error
}

func open(content string) (*Files, *disk) {
	d := &disk{files: labs.Files{"answer.sh": content}}
	return New(theme.Default(), Store{
		Read: func() (labs.Files, error) { return maps.Clone(d.files), nil },
		Save: func(name, text string) error {
			if d.full == nil {
				d.files[name] = text
			}
			return d.full
		},
	}, []string{"answer.sh"}, d.files), d
}

var typeX = tea.KeyPressMsg{Code: 'x', Text: "x"}

func TestEachChangeIsSavedAndIsNoNewsAfterwards(t *testing.T) {
	f, d := open("a")
	if err := f.Press(typeX); err != nil || d.files["answer.sh"] != "xa" {
		t.Fatalf("the disk has %q, %v", d.files, err)
	}
	if changed, _ := f.Sync(); changed {
		t.Error("our own save counted as one from elsewhere")
	}
}

func TestANewerSaveIsNotOverwritten(t *testing.T) {
	f, d := open("a")
	d.files["answer.sh"] = "theirs"
	if err := f.Press(typeX); !errors.Is(err, ErrSavedElsewhere) || d.files["answer.sh"] != "theirs" || f.Editor().Text() != "theirs" {
		t.Fatalf("the disk has %q and the editor %q, %v", d.files, f.Editor().Text(), err)
	}
	if err := f.Press(tea.KeyPressMsg{Code: 'z', Mod: tea.ModCtrl}); err != nil || d.files["answer.sh"] != "xa" {
		t.Errorf("undo left %q, %v", d.files, err)
	}
}

func TestAFailedSaveKeepsTheTextAndIsTriedAgain(t *testing.T) {
	f, d := open("a")
	d.full = errors.New("no space left")
	if err := f.Press(typeX); err == nil || !f.Unsaved() {
		t.Fatalf("the failure went unnoticed: %v", err)
	}
	d.full = nil
	if err := f.Press(tea.KeyPressMsg{Code: tea.KeyLeft}); err != nil || f.Unsaved() || d.files["answer.sh"] != "xa" {
		t.Errorf("the disk has %q, %v", d.files, err)
	}
}

func TestAFileNeverGrowsPastWhatCanBeReadBack(t *testing.T) {
	content := strings.Repeat("a", labs.MaxFileBytes)
	f, d := open(content)
	err := f.Edit(func(e *editor.Editor) error { return e.Paste("more") })
	if err == nil || d.files["answer.sh"] != content || f.Unsaved() {
		t.Errorf("the change was taken: %v", err)
	}
}
