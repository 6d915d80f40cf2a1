// Package output prints a reply in each of the AWS CLI's --output formats.
package output

import (
	"bytes"
	"slices"
	"strings"

	"ddblab/internal/runtime/console/doc"
)

// Formats are the values of --output.
func Formats() []string { return []string{"json", "text", "table", "yaml", "yaml-stream", "off"} }

// Format says how to print.
type Format struct {
	Name  string // one of Formats
	Title string // heads a table
	Width int    // of the terminal; a wider table turns its single rows into columns
}

// Streams reports whether the format prints each page as it comes, so that
// --query sees one page at a time.
func (f Format) Streams() bool { return f.Name == "text" || f.Name == "yaml-stream" }

// Render returns v as the CLI would print it.
func (f Format) Render(v any) ([]byte, error) {
	if o, ok := v.(*doc.Object); ok && len(o.Members) == 0 {
		return nil, nil
	}
	switch f.Name {
	case "json":
		return append(doc.JSON(v, doc.Style{Indent: "    ", Spaced: true}), '\n'), nil
	case "text":
		var b bytes.Buffer
		writeText(&b, v, "", nil)
		return b.Bytes(), nil
	case "table":
		return renderTable(f.Title, v, f.Width)
	case "yaml":
		return renderYAML(v)
	case "yaml-stream":
		return renderYAML([]any{v})
	}
	return nil, nil
}

// columns returns, sorted, the keys that hold a scalar in any of the objects
// among list, and those that hold anything else.
func columns(list ...any) (scalars, nested []string) {
	for _, v := range list {
		o, ok := v.(*doc.Object)
		if !ok {
			continue
		}
		for _, m := range o.Members {
			keys := &nested
			if doc.IsScalar(m.Value) {
				keys = &scalars
			}
			if i, found := slices.BinarySearch(*keys, m.Key); !found {
				*keys = slices.Insert(*keys, i, m.Key)
			}
		}
	}
	return scalars, nested
}

func cells(o *doc.Object, keys []string) []string {
	row := make([]string, len(keys))
	for i, key := range keys {
		if v, ok := o.Lookup(key); ok {
			row[i] = doc.Text(v)
		}
	}
	return row
}

func isObject(v any) bool {
	_, ok := v.(*doc.Object)
	return ok
}

// writeText prints tab-separated lines, each led by label when there is one.
// The objects of one list share their columns.
func writeText(b *bytes.Buffer, v any, label string, shared []string) {
	switch v := v.(type) {
	case *doc.Object:
		if shared == nil {
			shared, _ = columns(v)
		}
		writeLine(b, label, cells(v, shared))
		for _, m := range v.Sorted() {
			if !slices.Contains(shared, m.Key) {
				writeText(b, m.Value, m.Key, nil)
			}
		}
	case []any:
		writeTextList(b, v, label)
	default:
		b.WriteString(doc.Text(v) + "\n")
	}
}

func writeTextList(b *bytes.Buffer, list []any, label string) {
	if slices.ContainsFunc(list, isObject) {
		shared, _ := columns(list...)
		for _, e := range list {
			writeText(b, e, label, shared)
		}
		return
	}
	var line []string
	for _, e := range list {
		if doc.IsScalar(e) && label != "" {
			writeLine(b, label, []string{doc.Text(e)})
		} else if doc.IsScalar(e) {
			line = append(line, doc.Text(e))
		}
	}
	writeLine(b, "", line)
	for _, e := range list {
		if !doc.IsScalar(e) {
			writeText(b, e, label, nil)
		}
	}
}

func writeLine(b *bytes.Buffer, label string, fields []string) {
	if len(fields) == 0 {
		return
	}
	if label != "" {
		b.WriteString(strings.ToUpper(label) + "\t")
	}
	b.WriteString(strings.Join(fields, "\t") + "\n")
}
