package userfiles

import (
	"bytes"
	"errors"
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

func formatOf(head []byte) (format, error) {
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
	case start[0] == '{' || start[0] == '[':
		return jsonFormatOf(start), nil
	case bytes.HasPrefix(start, []byte("//")) || bytes.HasPrefix(start, []byte("/*")):
		return 0, atLine(1, "JSON has no comments; remove this one")
	}
	const member = `["']?(AWSTemplateFormatVersion|[Rr]esources|service|AttributeDefinitions|KeySchema)["']? *:(\s|$)`
	const opensYAML = `(?m)(^|\r)(---\s*$|` + member + `| +(- )?KeySchema:)`
	if regexp.MustCompile(opensYAML).Match(head) {
		return yamlDefinitions, nil
	}
	return csvRows, nil
}

// jsonFormatOf goes by the members of the first value, as far as head shows them.
func jsonFormatOf(head []byte) format {
	var (
		definition = regexp.MustCompile(`^(/\d+)?(/Table|/TableDescription)?/(KeySchema|AttributeDefinitions)/0/AttributeName$`)
		resource   = regexp.MustCompile(`^(/resources)?/Resources/[^/]+/Type$`)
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
		case at == "/AWSTemplateFormatVersion", definition.MatchString(at):
			return jsonDefinitions
		case resource.MatchString(at) && strings.Contains(token.String(), "::"):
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
