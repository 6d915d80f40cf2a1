package desk

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"ddblab/checks/scorecard"
	"ddblab/internal/base/safefile"
	"ddblab/labs"
)

// sealStart begins the last line of an export, whose checksum tells whether the rest was edited.
const sealStart = "\n<!-- Written by ddblab, and replaced at the next pass unless you edit it. "

// export writes a passed design beside the answer, and returns a note that says where.
func (d *Desk) export(ex *labs.Exercise, card *scorecard.Card) string {
	path, err := writeSealed(d.Dir(ex), card.Markdown(ex.Lab.Title, d.Prices()))
	if err != nil {
		return fmt.Sprintf("Your access patterns and index contracts were not written: %v.", err)
	}
	return "Your access patterns and index contracts are in " + path
}

// writeSealed writes to the first of DESIGN.md, DESIGN-2.md, ... that holds nothing of the learner's.
func writeSealed(dir, page string) (string, error) {
	path := filepath.Join(dir, "DESIGN.md")
	for n := 2; ; n++ {
		_, err := os.Lstat(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
		if err != nil || unedited(path) {
			return path, safefile.Write(path, strings.NewReader(sealed(page)))
		}
		path = filepath.Join(dir, fmt.Sprintf("DESIGN-%d.md", n))
	}
}

func sealed(page string) string {
	sum := sha256.Sum256([]byte(page))
	return fmt.Sprintf("%s%s%x -->\n", page, sealStart, sum[:8])
}

func unedited(path string) bool {
	content, err := readText(path)
	page, _, _ := strings.Cut(content, sealStart)
	return err == nil && content == sealed(page)
}
