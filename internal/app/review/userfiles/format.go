package userfiles

import (
	"bytes"
	"errors"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"ddblab/internal/base/text"
)

type format int

const (
	csvRows     format = iota
	jsonRecords        // one item after another, or an array of them
	scanOutput
	batchWrite
	jsonDefinitions
	yamlDefinitions
	workbenchModel
	terraformState
	terraformSource
)

func (f format) definesTables() bool { return f >= jsonDefinitions }

// endsIn reports whether a file's name has one of the endings, before any .gz.
func endsIn(name string, endings ...string) bool {
	return slices.Contains(endings, filepath.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz")))
}

func isCSVName(name string) bool { return endsIn(name, ".csv", ".tsv", ".tab", ".psv") }

// formatOf goes by the file's ending. The content decides only among the formats that share an ending, or without one.
func formatOf(name string, head []byte) (format, error) {
	start := bytes.TrimSpace(head)
	switch {
	case len(start) == 0:
		return 0, errors.New("the file is empty")
	case bytes.HasPrefix(head, []byte("PK\x03\x04")):
		return 0, errors.New("this is a zip archive or a workbook; unpack it, or save the sheet as CSV")
	case bytes.HasPrefix(start, []byte("$ion_1_0")):
		return 0, errors.New("this is Amazon Ion, which is not read; export the table as DynamoDB JSON")
	case bytes.IndexByte(head, 0) >= 0:
		_, err := text.Decode(head)
		return 0, err
	case bytes.HasPrefix(start, []byte("```")):
		return 0, atLine(1, "the file starts with a Markdown fence; remove the ``` lines")
	}
	opensJSON := start[0] == '{' || start[0] == '['
	switch {
	case isCSVName(name):
		return csvRows, nil
	case endsIn(name, ".yaml", ".yml") && (!opensJSON || !isJSONSoFar(start)):
		return yamlDefinitions, nil
	case opensJSON && strings.Contains(filepath.Base(name), ".template.json"): // as the CDK names them, with resources or without
		return jsonDefinitions, nil
	case opensJSON:
		return jsonFormatOf(start), nil
	case bytes.HasPrefix(start, []byte("//")) || bytes.HasPrefix(start, []byte("/*")):
		return 0, atLine(1, "JSON has no comments; remove this one")
	case opensYAML(start): // also under .json, since cdk synth prints YAML
		return yamlDefinitions, nil
	case endsIn(name, ".json", ".jsonl", ".ndjson"):
		return 0, atLine(1, "JSON starts with { or [; remove what stands before that, or end the name in .csv if the file is CSV")
	}
	return csvRows, nil
}

// opensYAML reports whether the first line that is no comment is YAML, and some line has a member of a definition.
func opensYAML(start []byte) bool {
	const (
		opening = `\A(\s*#[^\r\n]*[\r\n])*\s*(---|%YAML|(- +)?["']?[\w:.-]+["']? *:)(\s|$)`
		member  = `(^|[\r\n])["']?(AWSTemplateFormatVersion|[Rr]esources|service)["']? *:(\s|$)|KeySchema["']? *:`
	)
	return regexp.MustCompile(opening).Match(start) && regexp.MustCompile(member).Match(start)
}

// isJSONSoFar tells JSON from YAML in brackets.
func isJSONSoFar(head []byte) bool {
	err := jsontext.NewDecoder(bytes.NewReader(head)).SkipValue()
	return err == nil || errors.Is(err, io.ErrUnexpectedEOF)
}

// jsonFormatOf goes by the members of the first value, as far as head shows them.
func jsonFormatOf(head []byte) format {
	var (
		definition = regexp.MustCompile(`^(/\d+)?(/Table|/TableDescription)?/(KeySchema|AttributeDefinitions)/0/AttributeName$`)
		resource   = regexp.MustCompile(`^(/resources(/\d+)?)?/Resources/[^/]+/Type$`)
		request    = regexp.MustCompile(`^(/RequestItems)?/[^/]+/0/(Put|Delete)Request$`)
	)
	const deepestSign = 5
	dec := jsontext.NewDecoder(bytes.NewReader(head), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	hasItems, hasOthers := false, false
	for {
		token, err := dec.ReadToken()
		if err != nil || dec.StackDepth() == 0 {
			break
		}
		if dec.StackDepth() > deepestSign {
			continue
		}
		switch at := string(dec.StackPointer()); {
		case at == "/DataModel" && token.Kind() == '[':
			return workbenchModel
		case at == "/AWSTemplateFormatVersion", at == "/TemplateBody", at == "/GlobalTableSourceArn", definition.MatchString(at):
			return jsonDefinitions
		case resource.MatchString(at) && strings.Contains(token.String(), "::"), strings.HasPrefix(at, "/Resources/Fn::"):
			return jsonDefinitions
		case strings.HasSuffix(at, "/Type") && dec.StackDepth() <= 2 && isTableType(token.String()): // a part of a serverless.yml
			return jsonDefinitions
		case request.MatchString(at):
			return batchWrite
		case at == "/Items":
			hasItems = hasItems || token.Kind() == '['
		case strings.Count(at, "/") == 1:
			hasOthers = hasOthers || !besideItems(at[1:])
		}
	}
	if hasItems && !hasOthers {
		return scanOutput
	}
	return jsonRecords
}

// besideItems reports whether a request or a reply may have this member next to its items.
func besideItems(name string) bool {
	return slices.Contains([]string{
		"Count", "ScannedCount", "LastEvaluatedKey", "NextToken", "ConsumedCapacity", "ResponseMetadata", "$metadata",
		"TableName", "ReturnConsumedCapacity", "ReturnItemCollectionMetrics",
	}, name)
}
