package labs

import (
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"strconv"
	"strings"
	"time"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"

	"ddblab/internal/base/text"
	"ddblab/internal/base/yamlguard"
)

func readYAML(pack fs.FS, name string, into any) (*source, error) {
	content, err := ReadText(pack, name)
	if err != nil {
		return nil, err
	}
	file := &source{File: yamlguard.File{Name: name}, pack: pack, content: content}
	if err := file.parse(); err != nil {
		return nil, err
	}
	if err = yaml.NodeToValue(file.Root, into, yaml.Strict()); err == nil {
		return file, nil
	}
	// A newer format has fields that this build does not know; the version is the real cause.
	var header struct{ Version int }
	if yaml.NodeToValue(file.Root, &header) == nil && header.Version > FormatVersion {
		file.ExpectVersion(header.Version, FormatVersion)
		return nil, file.Err()
	}
	return nil, file.located(err, reflect.TypeOf(into))
}

func (s *source) parse() error {
	limits := yamlguard.Limits{Tokens: 20_000, KeyLength: 100, ExpandedMB: 4 * MaxFileBytes >> 20, Refuse: unwanted}
	var mistake *yamlguard.Mistake
	if s.Root, mistake = yamlguard.Parse(s.content, limits); mistake != nil {
		return s.MistakeAt(mistake.Line, mistake.Message+yamlAdvice(mistake.Message))
	}
	if s.Root == nil {
		return s.MistakeAt(1, fmt.Sprintf("the file is empty; start it with `version: %d`", FormatVersion))
	}
	return nil
}

func (s *source) located(err error, format reflect.Type) error {
	if misfit, ok := errors.AsType[*yaml.TypeError](err); ok && misfit.Token != nil {
		return s.MistakeAt(misfit.Token.Position.Line, "this must be "+described(misfit.DstType))
	}
	// A time that cannot be parsed comes with no place, only its text.
	for _, node := range ast.Filter(ast.StringType, s.Root) {
		if t := node.GetToken(); strings.HasSuffix(err.Error(), "duration "+strconv.Quote(t.Value)) {
			return s.MistakeAt(t.Position.Line, "this must be "+described(reflect.TypeFor[time.Duration]()))
		}
	}
	mistake := yamlguard.Locate(err)
	if unknown, ok := errors.AsType[*yaml.UnknownFieldError](err); ok {
		mistake.Message += s.fieldAdvice(unknown.Token, format)
	}
	return s.MistakeAt(mistake.Line, mistake.Message)
}

// unwanted says why a pack may not hold a token, or returns "".
func unwanted(t *token.Token) string {
	switch {
	case t.Type == token.TagType:
		return "YAML tags are not read; put text that starts with ! in quotes"
	case t.Value != text.Safe(t.Value):
		return controlCharacter
	}
	return ""
}

// described names a field's type for an author who knows no Go.
func described(t reflect.Type) string {
	switch {
	case t == reflect.TypeFor[time.Duration]():
		return "a time with its unit, such as 30s, 5m or 48h"
	case t.Kind() == reflect.String:
		return "text; put it in quotes if it starts with [ or {, or holds a colon and a space"
	case t.Kind() == reflect.Bool:
		return "true or false"
	case t.Kind() == reflect.Slice:
		return "a list"
	case t.ConvertibleTo(reflect.TypeFor[float64]()):
		return "a number"
	}
	return "fields with their values"
}
