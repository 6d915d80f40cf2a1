package shell

import (
	"regexp"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/syntax"

	"ddblab/internal/base/text"
)

// Blank marks a place that the learner is to fill.
const Blank = "___"

// FillTheBlank is what to do about a Blank.
const FillTheBlank = "Replace each " + Blank + " with your own text, then try again."

// Three underscores within a word, as in a___b, are data.
var blankPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:^|\W)(___)(?:[^_]|$)|[^_](___)(?:\W|$)`)
})

// FindBlank returns the offset of the first blank in s, or -1.
func FindBlank(s string) int {
	if !strings.Contains(s, Blank) {
		return -1
	}
	if match := blankPattern().FindStringSubmatchIndex(s); match != nil {
		return max(match[2], match[4])
	}
	return -1
}

// refuseBlanks finds a blank outside comments.
func refuseBlanks(file *syntax.File) error {
	for node := range syntax.Preorder(file) {
		var value string
		switch n := node.(type) {
		case *syntax.Lit:
			value = n.Value
		case *syntax.SglQuoted:
			value = n.Value
		}
		if at := FindBlank(value); at >= 0 {
			line := int(node.Pos().Line()) + text.LineAt(value, at) - 1
			return &SyntaxError{Line: line, Message: "this command still has a blank (" + Blank + "), so nothing was run. " + FillTheBlank}
		}
	}
	return nil
}
