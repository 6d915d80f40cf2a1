package labs

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"ddblab/internal/base/text"
	"ddblab/internal/base/yamlguard"
)

// MaxFileBytes bounds each file of a pack.
const MaxFileBytes = 256 << 10

const controlCharacter = "there is a control character here, such as the start of an escape sequence; remove it"

// ReadText reads one file of a pack as text that is safe to show.
func ReadText(pack fs.FS, name string) (string, error) {
	data, err := fs.ReadFile(pack, name)
	if errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("there is no file %s in the pack; add it", name)
	} else if err != nil {
		return "", fmt.Errorf("cannot read the lab file %s: %w", name, cmp.Or(errors.Unwrap(err), err))
	}
	content, err := text.Decode(data)
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	for i, line := range strings.Split(content, "\n") {
		if line != text.Safe(line) {
			return "", fmt.Errorf("%s:%d: %s", name, i+1, controlCharacter)
		}
	}
	return content, nil
}

// source is a file that has been read, kept so that mistakes can be given a line.
type source struct {
	yamlguard.File
	pack    fs.FS
	content string
	// expressions and checks hold the YAML path at which each is first found.
	expressions map[JQ]string
	checks      map[string]string
}

func noteFirst[K comparable](paths *map[K]string, key K, at string) {
	if *paths == nil {
		*paths = map[K]string{}
	}
	(*paths)[key] = cmp.Or((*paths)[key], at)
}

// mentions checks that a file named at a YAML path is there.
func (s *source) mentions(at, name string) {
	exists := func(name string) bool {
		_, err := fs.Stat(s.pack, path.Join(path.Dir(s.Name), name))
		return err == nil
	}
	if name == "" || name == FromAnswer || exists(name) {
		return
	}
	advice := "names are relative to this file"
	if name == ScriptFile || name == TableFile {
		advice = "for the learner's own, write `" + FromAnswer + "`"
	} else if exists("../" + name) {
		advice += ", so write ../" + name
	}
	s.Expect(false, at, "there is no file %s in the pack; %s", name, advice)
}
