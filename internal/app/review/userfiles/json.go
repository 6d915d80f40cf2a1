package userfiles

import (
	"bytes"
	"cmp"
	plainjson "encoding/json"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"ddblab/internal/dynamo/engine/item"
)

// jsonStyle is how a file writes its items. Its first item decides, so that
// one file never holds the same text in two meanings.
type jsonStyle struct {
	known   bool
	wrapped bool // in Item, PutRequest or DeleteRequest
	typed   bool // DynamoDB JSON
}

// jsonStream reads a source's JSON value by value.
type jsonStream struct {
	*jsontext.Decoder
	source *source
}

func newJSONStream(s *source) jsonStream {
	return jsonStream{jsontext.NewDecoder(s, jsontext.AllowDuplicateNames(s.format == jsonDefinitions)), s}
}

// line is where the decoder stands, after skipping that many more bytes.
func (j jsonStream) line(skip int64) int {
	unread := j.UnreadBuffer()
	return 1 + j.source.lines - bytes.Count(unread[min(max(skip, 0), int64(len(unread))):], []byte{'\n'})
}

// each calls visit for every top-level value, which visit must read.
func (j jsonStream) each(visit func() error) error {
	for j.PeekKind() != 0 {
		if err := visit(); err != nil {
			return j.explain(err)
		}
	}
	if _, err := j.ReadToken(); !errors.Is(err, io.EOF) {
		return j.explain(err)
	}
	return nil
}

// inside calls visit for every element of an array, or for every member of an object with its name.
func (j jsonStream) inside(opens jsontext.Kind, visit func(name string) error) error {
	token, err := j.ReadToken()
	if err == nil && token.Kind() != opens {
		return atLine(j.line(0), "%s was expected here, to match the start of the file", opens)
	}
	for err == nil && j.PeekKind() != ']' && j.PeekKind() != '}' {
		name := ""
		if opens == '{' {
			if token, err = j.ReadToken(); err != nil {
				return err
			}
			name = token.String()
		}
		err = visit(name)
	}
	if err == nil {
		_, err = j.ReadToken()
	}
	return err
}

func (j jsonStream) explain(err error) error {
	broken, ok := errors.AsType[*jsontext.SyntacticError](err)
	if !ok {
		return err
	}
	line := j.line(broken.ByteOffset - j.InputOffset())
	switch why := broken.Err.Error(); {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return atLine(line, "the JSON ends in the middle of a value; the file may be cut short")
	case errors.Is(err, jsontext.ErrDuplicateName):
		return atLine(line, "%q appears twice in one object; remove one", broken.JSONPointer.LastToken())
		// The library exports no error for the next two, so only its words tell them apart.
	case strings.Contains(why, "UTF-8"):
		return atLine(line, "this is not valid UTF-8; save the file as UTF-8")
	case strings.Contains(why, "max depth"):
		return atLine(line, "this is nested too deeply; DynamoDB allows %d levels", item.MaxDepth)
	default:
		return atLine(line, "this is not valid JSON (%s); look for a comment, a spare or missing comma, or the wrong quotes", why)
	}
}

func (f *itemFile) readJSON() error {
	j := newJSONStream(f.source)
	list := func(table string) error {
		return j.inside('[', func(string) error { return f.readRecord(j, table) })
	}
	member := func(name string) error {
		switch kind := j.PeekKind(); {
		case f.format == scanOutput && name == "Items":
			return list("")
		case f.format == batchWrite && kind == '[':
			return list(name)
		case f.format == batchWrite && name == "RequestItems":
			return j.inside('{', list)
		case !besideItems(name):
			return atLine(j.line(0), "%q does not belong in the request or reply that this file began as; "+
				"give each format a file of its own", name)
		case (name == "LastEvaluatedKey" || name == "NextToken") && kind != 'n':
			f.note(f.source, "it has a page with a %s, so it may hold only a part of the table", name)
		}
		return j.SkipValue()
	}
	return j.each(func() error {
		switch {
		case f.format != jsonRecords:
			return j.inside('{', member)
		case j.PeekKind() == '[':
			return list("")
		}
		return f.readRecord(j, "")
	})
}

func (f *itemFile) readRecord(j jsonStream, table string) error {
	raw, err := j.ReadValue()
	if err != nil {
		return err
	}
	r, named := f.json.parse(raw)
	line := func() int { return j.line(0) - bytes.Count(raw, []byte{'\n'}) }
	r.place = func() string { return ":" + strconv.Itoa(line()) }
	t, err := f.route(cmp.Or(table, named), r.item)
	if err != nil && r.fault != nil {
		return atLine(line(), "%s", describe(r.fault))
	} else if err != nil {
		return err
	}
	return f.store(t, r)
}

// parse reads one record, and the table that it names, if any.
func (style *jsonStyle) parse(raw jsontext.Value) (r record, table string) {
	if !style.known {
		style.wrapped = isWrapper(raw)
	}
	if !style.wrapped {
		return style.parseItem(raw), ""
	}
	var wrapper struct {
		TableName     string
		Item          inPlace
		PutRequest    struct{ Item inPlace }
		DeleteRequest struct{ Key inPlace }
	}
	r.fault = errNoItem
	wrapper.Item = func(held jsontext.Value) { r = style.parseItem(held) }
	wrapper.PutRequest.Item = wrapper.Item
	wrapper.DeleteRequest.Key = func(held jsontext.Value) {
		r = style.parseItem(held)
		r.deletes = true
	}
	if json.Unmarshal(raw, &wrapper) != nil {
		return record{fault: errNoItem}, ""
	}
	return r, wrapper.TableName
}

var errNoItem = errors.New("the record has no Item, as the first of the file has")

// inPlace is a member that is handed to a function, which saves copying it.
type inPlace func(jsontext.Value)

func (use *inPlace) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	value, err := dec.ReadValue()
	if err == nil && *use != nil {
		(*use)(value)
	}
	return err
}

func (style *jsonStyle) parseItem(raw jsontext.Value) (r record) {
	if raw.Kind() != '{' {
		return record{fault: errors.New("an item must be a JSON object")}
	}
	if !style.known {
		style.known, style.typed = true, isTyped(raw)
	}
	if style.typed {
		r.item, r.fault = item.ParseJSON(raw)
		return r
	}
	whole, err := parseUntyped(raw)
	return record{item: whole.Fields(), fault: err}
}

func isWrapper(raw jsontext.Value) bool {
	var members map[string]jsontext.Value
	_ = json.Unmarshal(raw, &members) // anything but an object has no members
	holders := 0
	for name, value := range members {
		if (name == "Item" && !isTypedValue(value) || name == "PutRequest" || name == "DeleteRequest") && value.Kind() == '{' {
			holders++
		} else if !besideItems(name) {
			return false
		}
	}
	return holders == 1
}

// isTyped goes by most of the attributes, so that a slip in one is reported as a slip.
func isTyped(raw jsontext.Value) bool {
	var attributes map[string]jsontext.Value
	_ = json.Unmarshal(raw, &attributes) // it is a valid object
	typed := 0
	for _, value := range attributes {
		if isTypedValue(value) {
			typed++
		}
	}
	return 2*typed > len(attributes)
}

func isTypedValue(raw jsontext.Value) bool {
	var members map[string]jsontext.Value
	if json.Unmarshal(raw, &members) != nil || len(members) != 1 {
		return false
	}
	for name := range members {
		return item.ParseKind(name) != item.Absent
	}
	return false
}

// parseUntyped uses encoding/json because item.FromUntyped, like gojq, takes exact numbers as that package's Number.
func parseUntyped(raw jsontext.Value) (item.Value, error) {
	dec := plainjson.NewDecoder(bytes.NewReader(raw))
	dec.UseNumber() // which keeps all 38 digits
	var plain any
	if err := dec.Decode(&plain); err != nil {
		return item.Value{}, err
	}
	if fields, ok := plain.(map[string]any); ok { // an item's own level does not count towards its depth
		it, err := item.ItemFromUntyped(fields)
		return item.Map(it), err
	}
	return item.FromUntyped(plain)
}
