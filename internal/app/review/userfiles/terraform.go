package userfiles

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"ddblab/internal/app/review/userfiles/terraform"
	"ddblab/internal/base/text"
)

// terraformFormat reports whether a file is Terraform's, and of which kind.
func terraformFormat(name string, head []byte) (f format, is bool, err error) {
	switch {
	case isTerraformSource(name, head):
		return terraformSource, true, nil
	case bytes.HasPrefix(head, []byte("PK\x03\x04")) && bytes.Contains(head[:min(len(head), 64)], []byte("tfplan")):
		return 0, true, fmt.Errorf("this is a saved plan; give the output of terraform show -json %s instead", name)
	}
	return terraformState, isTerraformState(head), nil
}

// isTerraformSource goes by the file's ending. A pipe has none, so there the first line of a block decides.
func isTerraformSource(name string, head []byte) bool {
	name = strings.TrimSuffix(strings.ToLower(name), ".gz")
	if ending := filepath.Ext(strings.TrimSuffix(name, ".json")); ending == ".tf" || ending == ".tfvars" || ending == ".tofu" {
		return true
	}
	const block = `(?m)^(resource +"\w+"|module|variable) +"[\w-]+" *\{`
	return filepath.Ext(name) == "" && regexp.MustCompile(block).Match(head)
}

// isTerraformState reports whether JSON opens with the versions that Terraform writes first in a state or a plan.
func isTerraformState(head []byte) bool {
	dec := jsontext.NewDecoder(bytes.NewReader(head))
	var members []string
	for {
		if _, err := dec.ReadToken(); err != nil || dec.StackDepth() == 0 {
			break
		}
		if kind, _ := dec.StackIndex(1); kind != '{' {
			return false
		}
		if dec.StackDepth() == 1 && dec.StackPointer() != "" {
			members = append(members, string(dec.StackPointer()))
		}
	}
	has := func(name string) bool { return slices.Contains(members, "/"+name) }
	if slices.Equal(slices.Compact(members), []string{"/format_version"}) { // an empty state
		return true
	}
	return has("format_version") && (has("terraform_version") || has("planned_values")) || has("terraform_version") && has("lineage")
}

func (l *loader) readTerraformState(s *source, raw []byte) error {
	found, err := terraform.ReadState(s.name, raw)
	if err != nil {
		return wrongShape(err)
	}
	return l.createFound(found, func(t terraform.Table) string { return strings.TrimPrefix(t.Place, s.name+": ") })
}

// readTerraformSource reads the files together, since each may use the variables and locals of the others.
func (l *loader) readTerraformSource(sources []*source) error {
	if len(sources) == 0 {
		return nil
	}
	var files []terraform.File
	room := terraform.MaxSourceBytes
	for _, s := range sources {
		if strings.HasSuffix(strings.ToLower(s.name), ".json") {
			return s.locate(errors.New("the JSON syntax of Terraform is not read; give the output of terraform show -json instead"))
		}
		data, err := io.ReadAll(io.LimitReader(s, int64(room)+1))
		if err != nil {
			return s.locate(err)
		}
		if room -= len(data); room < 0 {
			return s.locate(fmt.Errorf("the Terraform files are over the limit of %d MB; give only those that the tables need",
				terraform.MaxSourceBytes>>20))
		}
		content, err := text.Decode(data)
		if err != nil {
			return s.locate(err)
		}
		files = append(files, terraform.File{Name: strings.TrimSuffix(s.name, ".gz"), Text: content})
	}
	found, err := terraform.ReadSource(l.ctx, files)
	if err != nil {
		return err
	}
	return l.createFound(found, func(t terraform.Table) string { return t.Place })
}

func (l *loader) createFound(found *terraform.Result, placeOf func(terraform.Table) string) error {
	l.Notes = append(l.Notes, found.Notes...)
	l.Unresolved += found.Unresolved
	for _, t := range found.Tables {
		tidy(t.Input)
		s := &source{name: t.File}
		table, err := l.create(s, t.Input)
		if err != nil {
			return fmt.Errorf("%s: %w", placeOf(t), err)
		}
		maximums := map[Scalable]int64{}
		for _, scaling := range t.Scaling {
			maximums[Scalable{scaling.Index, scaling.Write}] = asMaximum(scaling.Maximum)
		}
		l.noteScaling(s, table, maximums)
	}
	return nil
}
