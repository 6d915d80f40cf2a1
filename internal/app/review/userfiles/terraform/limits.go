package terraform

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"sync"
	"time"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"ddblab/internal/base/text"
)

// The limits that docs/sandbox.md states. HCL has none of its own.
const (
	// MaxSourceBytes is for all source files together.
	MaxSourceBytes = 2 << 20
	maxFileBytes   = 512 << 10
	maxTextPieces  = 20_000 // in a file; the parser joins those of one string in quadratic time
	maxNesting     = 32     // of brackets, of values and of modules
	maxOperators   = 5_000  // in a file, of those that make the parser recurse
	maxDepth       = 500    // of expressions, with the locals that they use
	maxInstances   = 2_000
	maxElements    = 1_024
	maxStringBytes = 64 << 10
	maxValueParts  = 20_000
	maxSteps       = 1_000_000
	maxTime        = 10 * time.Second
	bytesPerStep   = 32
	maxExponent    = 1_024 // binary; writing out a larger number takes long
)

const usePlan = "give the output of terraform show -json instead"

var (
	errTooManyInstances = fmt.Errorf("there are more than %s tables, indexes and modules, which is the limit", text.Count(maxInstances))
	errTooMuchWork      = errors.New("working out the values is over the limit of steps or time; " + usePlan)
	errTooLarge         = errors.New("the value is over the limit of size or nesting")

	// hugeNumber matches text that would be too large as a number, since HCL converts it without asking.
	hugeNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[+-]?[\d.]+[eEpP][+-]?\d{5,}$|^[+-]?[\d.]{1000}`) })
)

// checkTokens refuses source that would take the parser too deep or too long.
func checkTokens(f File) error {
	if len(f.Text) > maxFileBytes {
		return fmt.Errorf("%s: it is over the limit of %d KB for a Terraform file; keep only the tables", f.Name, maxFileBytes>>10)
	}
	tokens, _ := hclsyntax.LexConfig([]byte(f.Text), f.Name, hcl.InitialPos) // the parser reports the mistakes
	var closers []hclsyntax.TokenType
	operators, pieces := 0, 0
	for _, token := range tokens {
		switch token.Type {
		case hclsyntax.TokenOBrace:
			closers = append(closers, hclsyntax.TokenCBrace)
		case hclsyntax.TokenOBrack:
			closers = append(closers, hclsyntax.TokenCBrack)
		case hclsyntax.TokenOParen:
			closers = append(closers, hclsyntax.TokenCParen)
		case hclsyntax.TokenTemplateControl:
			operators++
			fallthrough
		case hclsyntax.TokenTemplateInterp:
			closers = append(closers, hclsyntax.TokenTemplateSeqEnd)
		case hclsyntax.TokenBang, hclsyntax.TokenMinus, hclsyntax.TokenQuestion, hclsyntax.TokenStar:
			operators++
		case hclsyntax.TokenQuotedLit, hclsyntax.TokenStringLit:
			if pieces++; pieces > maxTextPieces {
				return fmt.Errorf("%s: the file is over the limit of %s strings and lines of text; keep only the tables",
					placeOf(token.Range), text.Count(maxTextPieces))
			}
		case hclsyntax.TokenNumberLit:
			if hugeNumber().Match(token.Bytes) {
				return fmt.Errorf("%s: this number is too large", placeOf(token.Range))
			}
		default:
			if last := len(closers) - 1; last >= 0 && closers[last] == token.Type {
				closers = closers[:last]
			}
		}
		if len(closers) > maxNesting {
			return fmt.Errorf("%s: this is nested more than %d levels deep, which is the limit; check the brackets",
				placeOf(token.Range), maxNesting)
		}
		if operators > maxOperators {
			return fmt.Errorf("%s: the file is over the limit of %s operators; %s", placeOf(token.Range), text.Count(maxOperators), usePlan)
		}
	}
	return nil
}

// budget is the work that has been done for all the files.
type budget struct {
	ctx                  context.Context
	steps, depth, copies int
	// spent is set once a limit is passed. Nothing is worked out after that.
	spent error
}

// spend reports whether the work may go on.
func (b *budget) spend(at hcl.Range, steps int) bool {
	if b.steps += steps; b.steps > maxSteps || b.ctx.Err() != nil {
		b.stop(at, errTooMuchWork)
	}
	return b.spent == nil
}

func (b *budget) stop(at hcl.Range, why error) {
	if b.spent == nil {
		b.spent = fmt.Errorf("%s: %w", placeOf(at), why)
	}
}

// sizeOf counts the parts of a value. It gives more than maxValueParts for any value that is over a limit.
func sizeOf(v cty.Value, depth int) int {
	const over = maxValueParts + 1
	switch {
	case !v.IsKnown() || v.IsNull():
		return sizeOfType(v.Type(), depth)
	case v.Type() == cty.String:
		s := v.AsString()
		if len(s) > maxStringBytes || hugeNumber().MatchString(s) {
			return over
		}
		return 1 + len(s)/bytesPerStep
	case v.Type() == cty.Number:
		if exponent := v.AsBigFloat().MantExp(nil); max(exponent, -exponent) > maxExponent {
			return over
		}
	case v.CanIterateElements():
		if depth > maxNesting || v.LengthInt() > maxElements {
			return over
		}
		if v.LengthInt() == 0 {
			return sizeOfType(v.Type(), depth)
		}
		size := 1
		for key, element := range v.Elements() {
			if size += sizeOf(element, depth+1); key.Type() == cty.String && key.IsKnown() && !key.IsNull() {
				size += len(key.AsString()) / bytesPerStep
			}
			if size >= over {
				break
			}
		}
		return size
	}
	return 1
}

// sizeOfType stands in for values that have no parts, since their types can grow all the same.
func sizeOfType(t cty.Type, depth int) int {
	var parts []cty.Type
	switch {
	case depth > maxNesting:
		return maxValueParts + 1
	case t.IsCollectionType():
		parts = append(parts, t.ElementType())
	case t.IsTupleType():
		parts = t.TupleElementTypes()
	case t.IsObjectType():
		for _, part := range t.AttributeTypes() {
			parts = append(parts, part)
		}
	}
	size := 1
	for _, part := range parts {
		if size += sizeOfType(part, depth+1); size > maxValueParts {
			break
		}
	}
	return size
}

func placeOf(at hcl.Range) string { return fmt.Sprintf("%s:%d", at.Filename, at.Start.Line) }
