package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"ddblab/internal/test/testrig"
)

// page is what the tests want from the README or a page of the manual.
type page struct {
	path    string
	blocks  []block
	spans   []string // inline code
	links   []string
	anchors []string
}

// block is fenced code, with what the comments above it say. docs/maintaining.md lists them.
type block struct {
	language, code string
	line           int // of the opening fence

	notRun, needs, before, file string
	status                      int
	keepsRunning                bool
}

func manual(t *testing.T) (pages []page) {
	paths, err := filepath.Glob(filepath.Join(testrig.Root(t), "docs", "*.md"))
	if err != nil || len(paths) == 0 {
		t.Fatal("there is no manual:", err)
	}
	for _, path := range append(paths, filepath.Join(testrig.Root(t), "README.md")) {
		pages = append(pages, readPage(t, path))
	}
	return pages
}

var notInAnchor = regexp.MustCompile(`[^\pL\pN_ -]`)

func readPage(t *testing.T, path string) page {
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	p := page{path: path}
	document := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	err = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch n := node.(type) {
		case *ast.Link:
			p.links = append(p.links, string(n.Destination))
		case *ast.Image:
			p.links = append(p.links, string(n.Destination))
		case *ast.Heading:
			title := notInAnchor.ReplaceAllString(strings.ToLower(string(n.Lines().Value(source))), "")
			p.anchors = append(p.anchors, strings.ReplaceAll(title, " ", "-"))
		case *ast.CodeSpan:
			var span []byte
			for part := n.FirstChild(); part != nil; part = part.NextSibling() {
				span = append(span, part.(*ast.Text).Value(source)...)
			}
			p.spans = append(p.spans, string(span))
		case *ast.FencedCodeBlock:
			b := block{language: string(n.Language(source)), code: string(n.Lines().Value(source))}
			b.line = bytes.Count(source[:n.Lines().At(0).Start], []byte("\n"))
			for above := n.PreviousSibling(); above != nil && above.Kind() == ast.KindHTMLBlock; above = above.PreviousSibling() {
				if err := b.mark(string(above.Lines().Value(source))); err != nil {
					return ast.WalkStop, err
				}
			}
			p.blocks = append(p.blocks, b)
		}
		return ast.WalkContinue, nil
	})
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return p
}

var markForm = regexp.MustCompile(`^<!-- ([a-z ]+?)(?: (\d+))?: (\S.*) -->\s*$`)

func (b *block) mark(comment string) error {
	parts := append(markForm.FindStringSubmatch(comment), "", "", "", "")
	switch kind, value := parts[1], parts[3]; {
	case kind == "not run":
		b.notRun = value
	case kind == "needs" && slices.Contains([]string{"aws", "emulator", "python", "node"}, value):
		b.needs = value
	case kind == "before":
		b.before = value
	case kind == "file":
		b.file = value
	case kind == "keeps running":
		b.keepsRunning = true
	case kind == "exits" && parts[2] != "":
		b.status, _ = strconv.Atoi(parts[2])
	default:
		return fmt.Errorf("line %d: %q is none of the marks in docs/maintaining.md", b.line, comment)
	}
	return nil
}
