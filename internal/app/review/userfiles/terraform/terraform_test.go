package terraform

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
)

// tableKeyed is a table whose partition key is the given expression.
func tableKeyed(expression string) string {
	return "resource \"aws_dynamodb_table\" \"t\" {\nname = \"table\"\nhash_key = " + expression + "\n}\n"
}

// keyOrWhyNot gives the first table's partition key, or else what was said.
func keyOrWhyNot(ctx context.Context, source string) string {
	result, err := ReadSource(ctx, []File{{"main.tf", source}})
	switch {
	case err != nil:
		return err.Error()
	case len(result.Tables) == 0:
		return strings.Join(result.Notes, "\n")
	}
	return result.Tables[0].Input.KeySchema[0].AttributeName
}

func TestExpressionsGiveWhatTerraformGives(t *testing.T) {
	for expression, want := range map[string]string{
		`coalesce(null, "", "a")`:                                    "a",
		`"${length("abc")}${length({a = 1})}${length([])}"`:          "310",
		`lookup({a = "x", b = data.c.d.e}, "a")`:                     "x",
		`lookup(tomap({a = "x"}), "b", null) == null`:                "true",
		`try({a = "x", b = data.c.d.e}, {}).a`:                       "x",
		`"${can({}.a)} ${can(1)}"`:                                   "false true",
		`"${replace("a.b", ".", "-")} ${replace(12, "/1/", "$0a")}"`: "a-b 2",
		`"${one(["a"])} ${one([]) == null}"`:                         "a true",
		`"${alltrue([])} ${alltrue([true, false])}"`:                 "true false",
		`"${anytrue([])} ${anytrue(["true", false])}"`:               "false true",
		`startswith("ab", "a") ? "yes" : file("x")`:                  "yes",
		`"%{for k, v in {a = 1, b = 2}}${k}${v}%{endfor}"`:           "a1b2",
		`join("-", [for var in [{a = "x"}, {a = "y"}] : var.a])`:     "x-y",
		`join("", formatlist("%s%02d", ["a", "b"], 1))`:              "a01b01",
		`merge({("a") = "x"}, null, {"b" = "y"})["b"]`:               "y",
		`jsondecode("{\"a\": [\"x\"]}").a[0]`:                        "x",
		`length(setproduct([1, 2], ["a", "b"]))`:                     "4",
		`max([1, 3]...)`:                                             "3",
	} {
		if got := keyOrWhyNot(t.Context(), tableKeyed(expression)); got != want {
			t.Errorf("%s gave %q, want %q", expression, got, want)
		}
	}
}

// chain is a table keyed by the last of many locals. Each is the step, with @ for the one before.
func chain(first, step string, length int) string {
	source := "locals {\nl0 = " + first + "\n"
	for i := range length {
		source += fmt.Sprintf("l%d = %s\n", i+1, strings.ReplaceAll(step, "@", fmt.Sprintf("local.l%d", i)))
	}
	return source + "}\n" + tableKeyed(fmt.Sprintf("jsonencode(local.l%d)", length))
}

func TestWorkPastALimitIsRefused(t *testing.T) {
	const tooLarge, unknown = "over the limit of size", "cannot be worked out"
	const loops = `[for a in range(999) : [for b in range(999) : [for c in range(999) : 1 if false] if true][0]]`
	for _, test := range []struct{ want, source string }{
		{"main.tf:3: this is nested more than 32", tableKeyed(strings.Repeat("(]", 5_000))},
		{"5,000 operators", tableKeyed(strings.Repeat("!", 6_000) + "true")},
		{"512 KB", strings.Repeat("\n", maxFileBytes+1)},
		{"20,000 strings", tableKeyed("<<END\n" + strings.Repeat("a\n", maxTextPieces) + "END")},
		{"number is too large", tableKeyed(`{}[1e99999999]`)},
		{"500 levels deep", chain(`"a"`, "@", 600)},
		{"limit of steps", tableKeyed(loops)},
		{"more than 2,000", tableKeyed("\"id\"\ncount = 1000000000")},
		{"modules call each other", `module "again" { source = "./" }`},
		{tooLarge, chain(`"a"`, `"${@}${@}"`, 60)},
		{tooLarge, chain(`"a"`, `[@, @]`, 60)},
		{tooLarge, chain(`"a"`, `[@]`, 60)},
		{tooLarge, chain(`10`, `@ * @`, 60)},
		{tooLarge, tableKeyed(`"1e99999999" % 7`)},
		{unknown, tableKeyed(`format("%999999999d", 1)`)},
		{unknown, tableKeyed(`length(setproduct(range(999), range(999), range(999)))`)},
		{unknown, "locals { s = join(\"-\", range(999)) }\n" + tableKeyed(`replace("${local.s}${local.s}", "", "${local.s}${local.s}")`)},
	} {
		if got := keyOrWhyNot(t.Context(), test.source); !strings.Contains(got, test.want) {
			t.Errorf("%.80q: want %q, got %.300s", test.source, test.want, got)
		}
	}
}

func TestReadingCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := ReadSource(ctx, []File{{"main.tf", tableKeyed(`"id"`)}}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// FuzzSource checks that a table is never lost without a word.
func FuzzSource(f *testing.F) {
	f.Add(`[for k, v in var.a : lookup(v, "b", k)][0]`, `map(object({b = optional(string, "c")}))`, `{x = {}}`)
	f.Add(`try(var["a"][*].b, replace("a", "/a/", null), "%{if true}a%{endif}")`, `set(any)`, `[null, 1]`)
	f.Fuzz(func(t *testing.T, key, kind, fallback string) {
		source := tableKeyed(key) + "variable \"a\" {\ntype = " + kind + "\ndefault = " + fallback + "\n}\n"
		if keyOrWhyNot(t.Context(), source) == "" {
			t.Error("there is neither a table nor a note")
		}
	})
}
