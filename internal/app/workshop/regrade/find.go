package regrade

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// maxFiles is far above any class, and stops a walk of the wrong folder.
const maxFiles = 5_000

// Find lists the files in dir and the folders under it, apart from hidden ones and
// sheets of grades. Whatever its name, a file gets a row, so that no learner is missed.
func Find(dir string) ([]string, error) {
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder; put the reports in one, and name that", dir)
	}
	var files []string
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if name == "." {
			return err
		}
		hidden := strings.HasPrefix(entry.Name(), ".")
		switch {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || strings.EqualFold(path.Ext(name), ".csv"):
		case len(files) == maxFiles:
			return fmt.Errorf("it holds more than %d files; name a folder with only reports in it", maxFiles)
		case !entry.IsDir() || err != nil:
			files = append(files, name)
		}
		return nil
	})
	if err == nil && len(files) == 0 {
		err = errors.New("it holds no reports; learners write theirs with `ddblab report --out FILE`")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot grade %s: %w", dir, err)
	}
	return files, nil
}

func inside(dir, file string) string { return filepath.Join(dir, filepath.FromSlash(file)) }
