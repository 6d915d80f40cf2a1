package console

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"ddblab/internal/base/lists"
	"ddblab/internal/dynamo/engine/expr"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/runtime/console/catalog"
	"ddblab/internal/runtime/console/doc"
	"ddblab/internal/runtime/console/shell"
)

const (
	keyConditionFlag = "--key-condition-expression"
	namesFlag        = "--expression-attribute-names"
	valuesFlag       = "--expression-attribute-values"
)

var (
	expressionToken  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[#:\w][#\w.\[\]]*\(?|[-+,()]|[=<>]+`) })
	tokenBeingTyped  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[#:]?[\w.]*$`) })
	memberBeingTyped = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`([{,:])\s*"([#:\w]*)$`) })
	awaitsValue      = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)(?:[=<>]|\bbetween)\s*$`) })
	nameToken        = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`#\w+`) })
	valueToken       = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\B:\w+`) })
)

// draft is an aws command that is being typed.
type draft struct {
	words  []string
	tables catalog.Catalog
	// attributes are those of its table.
	attributes func() []catalog.Attribute
}

func newDraft(words []string, tables catalog.Catalog) *draft {
	d := &draft{tables: tables}
	for _, word := range words {
		if flag, value, ok := strings.Cut(word, "="); ok && strings.HasPrefix(flag, "--") {
			d.words = append(d.words, flag, strings.Trim(value, `'"`))
		} else {
			d.words = append(d.words, word)
		}
	}
	d.attributes = sync.OnceValue(func() []catalog.Attribute { return tables.Attributes(d.option("--table-name")) })
	return d
}

func (d *draft) option(flag string) string {
	if i := slices.Index(d.words, flag); i >= 0 && i+1 < len(d.words) {
		return d.words[i+1]
	}
	return ""
}

func isExpressionFlag(word string) bool {
	return strings.HasPrefix(word, "--") && strings.HasSuffix(word, "-expression")
}

func (d *draft) expressions() (all []string) {
	for _, word := range d.words {
		if isExpressionFlag(word) {
			all = append(all, d.option(word))
		}
	}
	return all
}

// completeValue returns what could replace the last bytes of typed, which is the value of a flag so far.
// closed means that the text after the cursor ends the value.
func (d *draft) completeValue(flag, typed string, closed bool) (candidates []string, replaced int) {
	if isExpressionFlag(flag) {
		return d.completeExpression(flag, typed)
	}
	members := d.members(flag)
	if whole := wholeMap(members); len(members) > 0 && strings.HasPrefix(whole, typed) && !closed {
		return []string{whole}, len(typed)
	}
	match := memberBeingTyped().FindStringSubmatch(typed)
	if match == nil || closed || strings.Count(typed, "{")-strings.Count(typed, "}") != 1 {
		return nil, 0
	}
	if match[1] == ":" && flag == namesFlag {
		members = lists.Map(d.attributes(), func(a catalog.Attribute) string { return `"` + a.Name + `"` })
	} else if flag == "--item" {
		members = blankMembers(slices.DeleteFunc(slices.Clone(d.attributes()), func(a catalog.Attribute) bool {
			return strings.Contains(a.Name, ".")
		}))
	}
	return matching(members, `"`+match[2]), len(match[2]) + 1
}

// missingMap is the next map that the expressions need, with its flag, or "".
func (d *draft) missingMap() string {
	for _, flag := range []string{namesFlag, valuesFlag} {
		if members := d.members(flag); len(members) > 0 && !slices.Contains(d.words, flag) {
			return flag + " " + wholeMap(members)
		}
	}
	return ""
}

func wholeMap(members []string) string {
	return "'{" + strings.ReplaceAll(strings.Join(members, ", "), "'", `'\''`) + "}'"
}

// members are those that a flag's map must have.
func (d *draft) members(flag string) []string {
	table := d.option("--table-name")
	switch flag {
	case "--key", "--item":
		return blankMembers(d.tables.Keys(table, "").All())
	case "--exclusive-start-key":
		return blankMembers(lists.AppendNew(d.tables.Keys(table, d.option("--index-name")).All(), d.tables.Keys(table, "").All()...))
	case valuesFlag:
		return blankMembers(d.placeholders())
	case namesFlag:
		used := lists.AppendNew(nil, nameToken().FindAllString(strings.Join(d.expressions(), " "), -1)...)
		return lists.Map(used, func(name string) string {
			return jsonText(name) + ": " + jsonText(cmp.Or(d.resolve(name), shell.Blank))
		})
	}
	return nil
}

func jsonText(s string) string { return string(doc.JSON(s, doc.Style{})) }

func blankMembers(attributes []catalog.Attribute) []string {
	return lists.Map(attributes, func(a catalog.Attribute) string {
		value := `"` + shell.Blank + `"`
		switch {
		case a.Kind == item.Bool:
			value = shell.Blank
		case a.Kind == item.L:
			value = "[" + shell.Blank + "]"
		case a.Kind == item.M:
			value = "{" + shell.Blank + "}"
		case a.Kind.IsSet():
			value = "[" + value + "]"
		}
		return jsonText(a.Name) + `: {"` + a.Kind.String() + `": ` + value + "}"
	})
}

// resolve gives the attribute that a #name stands for: by the names map, or else the only one that it abbreviates.
func (d *draft) resolve(name string) string {
	parsed, _ := doc.Parse(d.option(namesFlag)) // a map that is half typed tells nothing
	if names, ok := parsed.(*doc.Object); ok && names.Get(name) != nil {
		return doc.Text(names.Get(name))
	}
	found := matching(catalog.Names(d.attributes()), name[1:])
	if len(found) == 1 || len(found) > 1 && strings.EqualFold(found[0], name[1:]) {
		return found[0]
	}
	return ""
}

func (d *draft) kindOf(path string) item.Kind {
	path = nameToken().ReplaceAllStringFunc(path, d.resolve)
	if i := slices.Index(catalog.Names(d.attributes()), path); i >= 0 {
		return d.attributes()[i].Kind
	}
	return item.Absent
}

func isPath(token string) bool {
	operators := []string{"AND", "OR", "NOT", "BETWEEN", "IN", "SET", "REMOVE", "ADD", "DELETE"}
	return !strings.ContainsAny(token, ":-+,()=<>") && !slices.Contains(operators, strings.ToUpper(token))
}

// placeholders lists the :values of the expressions, each with the type of the attribute that it meets.
func (d *draft) placeholders() (found []catalog.Attribute) {
	for _, expression := range d.expressions() {
		tokens := expressionToken().FindAllString(expression, -1)
		for i, token := range tokens {
			if token[0] == ':' && !slices.Contains(catalog.Names(found), token) {
				found = append(found, catalog.Attribute{Name: token, Kind: d.kindAt(tokens, i)})
			}
		}
	}
	return found
}

func (d *draft) kindAt(tokens []string, i int) item.Kind {
	at := func(i int) string {
		if i < 0 || i >= len(tokens) {
			return ""
		}
		return tokens[i]
	}
	subject := i - 1
	for subject >= 0 && !isPath(tokens[subject]) {
		subject--
	}
	if strings.ContainsAny(at(i+1), "=<>") { // the value comes first, as in :least < total
		if subject = i + 2; at(subject) == "size(" {
			subject++
		}
	}
	kind, function := d.kindOf(at(subject)), strings.ToLower(at(subject-1))
	switch {
	case function == "size(", at(i-1) == "+", at(i-1) == "-", function == "add" && kind == item.Absent:
		return item.N
	case function == "list_append(":
		return item.L
	case function == "contains(" && kind.IsSet():
		return kind.Member()
	case function == "attribute_type(", function == "contains(" && kind == item.L, kind == item.Absent:
		return item.S
	}
	return kind
}

func (d *draft) completeExpression(flag, typed string) (candidates []string, replaced int) {
	keys := d.tables.Keys(d.option("--table-name"), d.option("--index-name"))
	names := catalog.Names(d.attributes())
	if flag == keyConditionFlag && len(keys.Partition) > 0 {
		if names = keys.Names(); typed == "" {
			terms := lists.Map(keys.Partition, func(key catalog.Attribute) string { return inExpression(key.Name) + " = :" + key.Name })
			return []string{"'" + strings.Join(terms, " AND ") + "'"}, 0
		}
	}
	token := tokenBeingTyped().FindString(typed)
	earlier := strings.TrimSuffix(typed, token)
	switch {
	case strings.HasPrefix(token, ":") || token == "" && awaitsValue().MatchString(earlier):
		candidates = matching(d.valueNames(earlier, token), token)
	case strings.HasPrefix(token, "#"):
		if candidates = matching(nameToken().FindAllString(d.option(namesFlag), -1), token); len(candidates) == 0 {
			candidates = lists.Map(matching(names, token[1:]), func(name string) string { return "#" + name })
		}
	default:
		if candidates = lists.Map(matching(names, token), inExpression); len(candidates) == 0 && token != "" {
			candidates = matching(strings.Fields("AND BETWEEN REMOVE SET attribute_exists( attribute_not_exists( attribute_type( "+
				"begins_with( contains( if_not_exists( list_append( size("), token)
		}
	}
	if earlier == "" && len(candidates) == 1 && candidates[0][0] == '#' { // outside quotes, # begins a comment
		candidates[0] = "'" + candidates[0] + "'"
	}
	return candidates, len(token)
}

// valueNames are the placeholders that the command has already, or else one named after the last attribute in earlier.
func (d *draft) valueNames(earlier, typed string) []string {
	known := matching(valueToken().FindAllString(d.option(valuesFlag), -1), typed)
	if len(known) == 0 && len(typed) > 1 {
		known = slices.DeleteFunc(matching(catalog.Names(d.placeholders()), typed), func(name string) bool { return name == typed })
	}
	for _, token := range slices.Backward(expressionToken().FindAllString(earlier, -1)) {
		if len(known) == 0 && isPath(token) && !strings.ContainsAny(token, ".[") {
			return []string{":" + strings.TrimPrefix(token, "#")}
		}
	}
	return known
}

// inExpression writes a reserved word as a #name, since DynamoDB refuses it bare.
func inExpression(path string) string {
	return strings.Join(lists.Map(strings.Split(path, "."), func(name string) string {
		if expr.IsReserved(name) {
			return "#" + name
		}
		return name
	}), ".")
}
