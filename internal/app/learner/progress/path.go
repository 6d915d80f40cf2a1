package progress

import (
	"path/filepath"

	"ddblab/internal/base/safefile"
)

const (
	pathName    = "path.json"
	pathVersion = 1
)

// PathChoice is the path that a learner picked on the course map.
type PathChoice struct {
	Made bool `json:"made"`
	// ID is empty for the whole course.
	ID string `json:"id,omitzero"`
}

func (s *Store) pathFile() safefile.File[PathChoice] {
	return safefile.File[PathChoice]{Path: filepath.Join(s.home, pathName), Version: pathVersion, Notify: s.notify}
}

// Path reads the learner's choice.
func (s *Store) Path() (PathChoice, error) { return s.pathFile().Load() }

// ChoosePath remembers a path, or the whole course for "".
func (s *Store) ChoosePath(id string) error {
	_, err := s.pathFile().Update(func(choice *PathChoice) { *choice = PathChoice{Made: true, ID: id} })
	return err
}
