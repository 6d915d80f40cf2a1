package main

import (
	"errors"
	"strings"

	"ddblab/labs"
)

// languageFlag is the value of --language.
type languageFlag struct{ language *labs.Language }

func (f languageFlag) String() string { return string(*f.language) }

func (languageFlag) Type() string { return "language" }

func (f languageFlag) Set(name string) error {
	switch strings.ToLower(strings.TrimSpace(name)) {
	case "python", "python3", "py":
		*f.language = labs.Python
	case "javascript", "js", "typescript", "ts":
		*f.language = labs.JavaScript
	default:
		return errors.New("choose python or javascript")
	}
	return nil
}
