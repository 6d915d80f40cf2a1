package awscli

import (
	"regexp"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/expr"
	"ddblab/internal/runtime/console/doc"
)

var (
	bareWord        = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\w.-]+$`) })
	plainName       = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Za-z]\w*$`) })
	namePlaceholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`#\w+`) })
)

// CommandLine writes the command that sends an input such as *api.QueryInput, as a person would type it.
func CommandLine(input any) (string, error) {
	data, err := json.Marshal(input, json.Deterministic(true))
	if err != nil {
		return "", err
	}
	parsed, err := doc.Parse(string(data))
	params, ok := parsed.(*doc.Object)
	if !ok {
		return "", err
	}
	spellOutNames(params)
	var first, last []string
	for _, member := range params.Members {
		option := "--" + kebab(member.Key)
		switch value := member.Value.(type) {
		case bool:
			if !value {
				option = "--no-" + kebab(member.Key)
			}
		case string:
			option += " " + Quote(value)
		default:
			option += " " + Quote(string(doc.JSON(value, doc.Style{Spaced: true})))
		}
		if strings.HasSuffix(member.Key, "Name") || strings.HasPrefix(member.Key, "Key") {
			first = append(first, option)
		} else {
			last = append(last, option)
		}
	}
	return "aws dynamodb " + kebab(api.NewRequest(input).Op) + " " + strings.Join(append(first, last...), " "), nil
}

// spellOutNames keeps a #placeholder only for a name that needs one, and there names it after the attribute if it can.
func spellOutNames(params *doc.Object) {
	const member = "ExpressionAttributeNames"
	names, ok := params.Get(member).(*doc.Object)
	if !ok {
		return
	}
	kept := &doc.Object{}
	spell := func(placeholder string) string {
		name := doc.Text(names.Get(placeholder))
		if plainName().MatchString(name) {
			if !expr.IsReserved(name) {
				return name
			}
			placeholder = "#" + name
		}
		kept.Set(placeholder, name)
		return placeholder
	}
	for i, m := range params.Members {
		if strings.HasSuffix(m.Key, "Expression") {
			params.Members[i].Value = namePlaceholder().ReplaceAllStringFunc(doc.Text(m.Value), spell)
		}
	}
	if params.Set(member, kept); len(kept.Members) == 0 {
		params.Delete(member)
	}
}

// Quote writes text as one word of a shell.
func Quote(text string) string {
	switch {
	case bareWord().MatchString(text):
		return text
	case strings.Contains(text, "'") && !strings.Contains(text, "!"):
		return `"` + strings.NewReplacer(`"`, `\"`, `\`, `\\`, "$", `\$`, "`", "\\`").Replace(text) + `"`
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
