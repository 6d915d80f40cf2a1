package yamlguard

import (
	"errors"
	"fmt"

	"github.com/goccy/go-yaml/ast"
)

// maxMistakes is how many mistakes in one file are told at a time.
const maxMistakes = 20

// File gathers the mistakes in a parsed file, each as "name:line: what".
type File struct {
	Name     string
	Root     ast.Node
	mistakes []error
}

// MistakeAt words a mistake at a line, without recording it.
func (f *File) MistakeAt(line int, mistake string) error {
	return fmt.Errorf("%s:%d: %s", f.Name, line, mistake)
}

// Place gives "name:line" for a YAML path such as "$.hints[1]".
func (f *File) Place(at string) string { return fmt.Sprintf("%s:%d", f.Name, Line(f.Root, at)) }

// Expect records a mistake at a YAML path unless ok holds.
func (f *File) Expect(ok bool, at, format string, args ...any) {
	if !ok && len(f.mistakes) < maxMistakes {
		f.Record(Line(f.Root, at), fmt.Sprintf(format, args...))
	}
}

// Record notes a mistake at a line.
func (f *File) Record(line int, mistake string) {
	if len(f.mistakes) < maxMistakes {
		f.mistakes = append(f.mistakes, f.MistakeAt(line, mistake))
	}
}

// ExpectVersion records a mistake if the file gives no format version, or one past the newest.
func (f *File) ExpectVersion(found, newest int) {
	f.Expect(found <= newest, "$.version", "this is format version %d, and this ddblab reads version %d; use a newer ddblab", found, newest)
	f.Expect(found > 0, "$.version", "add the line `version: %d`", newest)
}

// Err joins the mistakes recorded so far.
func (f *File) Err() error { return errors.Join(f.mistakes...) }
