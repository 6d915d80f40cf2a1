package terraform

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"ddblab/internal/base/text"
)

// folder is the source of one module: the given files that share a folder.
type folder struct {
	path      string
	variables map[string]*hclsyntax.Block
	locals    hclsyntax.Attributes
	// blocks are the module calls, and the resources that are read.
	blocks []*hclsyntax.Block
}

// reading is the reading of all the source files.
type reading struct {
	Result
	evaluator
	folders []*folder
	// unread are the calls of modules whose source was not given.
	unread []*hclsyntax.Block
}

// ReadSource finds the tables in .tf files, with the values of any .tfvars files among them.
func ReadSource(ctx context.Context, files []File) (*Result, error) {
	limited, cancel := context.WithTimeout(ctx, maxTime)
	defer cancel()
	r := &reading{evaluator: evaluator{budget: budget{ctx: limited}, functions: functions()}}
	var settings []*hclsyntax.Body
	for _, f := range files {
		if !r.spend(hcl.Range{Filename: f.Name, Start: hcl.InitialPos}, 1) {
			return nil, cmp.Or(ctx.Err(), r.spent)
		}
		body, err := parse(f)
		switch stem := strings.TrimSuffix(filepath.Base(f.Name), filepath.Ext(f.Name)); {
		case err != nil:
			return nil, err
		case strings.EqualFold(filepath.Ext(f.Name), ".tfvars"):
			settings = append(settings, body)
		case stem == "override" || strings.HasSuffix(stem, "_override"):
			r.note(f.Name, "was not applied, since it is an override file; to apply it, %s", usePlan)
		default:
			if err := r.declare(filepath.Dir(f.Name), body); err != nil {
				return nil, err
			}
		}
	}
	slices.SortStableFunc(settings, func(a, b *hclsyntax.Body) int { return cmp.Compare(precedence(a), precedence(b)) })
	for _, f := range r.folders {
		if !r.isCalled(f) {
			r.newModule(f, nil, "", r.inputs(f, settings)).read()
		}
	}
	r.noteUnread()
	if r.Unresolved > 0 {
		r.note("To read what is left out,", "name the .tf and .tfvars files that hold its values, or %s", usePlan)
	}
	if len(r.Tables) == 0 && len(r.Notes) == 0 {
		r.note(files[0].Name+":", "no DynamoDB table is defined in the Terraform files that were given")
	}
	return &r.Result, cmp.Or(ctx.Err(), r.spent)
}

func parse(f File) (*hclsyntax.Body, error) {
	if err := checkTokens(f); err != nil {
		return nil, err
	}
	file, mistakes := hclsyntax.ParseConfig([]byte(f.Text), f.Name, hcl.InitialPos)
	if !mistakes.HasErrors() {
		return file.Body.(*hclsyntax.Body), nil
	}
	at, why := *mistakes[0].Subject, describe(mistakes[0])
	if strings.HasPrefix(f.Text[min(at.Start.Byte, len(f.Text)):], "\u00a0") {
		why = "the line has a no-break space, as text copied from a web page does; type a plain one"
	}
	return nil, errors.New(placeOf(at) + ": cannot read the Terraform: " + why)
}

func (r *reading) folderAt(path string) *folder {
	if at := slices.IndexFunc(r.folders, func(f *folder) bool { return f.path == path }); at >= 0 {
		return r.folders[at]
	}
	return nil
}

// declare adds the blocks of a file to its folder.
func (r *reading) declare(path string, body *hclsyntax.Body) error {
	f := r.folderAt(path)
	if f == nil {
		f = &folder{path: path, variables: map[string]*hclsyntax.Block{}, locals: hclsyntax.Attributes{}}
		r.folders = append(r.folders, f)
	}
	twice := func(name string, here, there hcl.Range) error {
		return fmt.Errorf("%s: %s is also defined at %s; give one definition of it", placeOf(here), name, placeOf(there))
	}
	for _, block := range body.Blocks {
		switch labels := block.Labels; {
		case block.Type == "locals":
			for _, name := range sortedKeys(block.Body.Attributes) {
				if twin := f.locals[name]; twin != nil {
					return twice("local."+name, block.Body.Attributes[name].Range(), twin.Range())
				}
				f.locals[name] = block.Body.Attributes[name]
			}
		case block.Type == "variable" && len(labels) == 1:
			if twin := f.variables[labels[0]]; twin != nil {
				return twice("var."+labels[0], block.Range(), twin.Range())
			}
			f.variables[labels[0]] = block
		case block.Type == "module" && len(labels) == 1, block.Type == "resource" && len(labels) == 2 && isRead(labels[0]):
			if len(f.blocks) >= maxInstances {
				return fmt.Errorf("%s: %w", placeOf(block.Range()), errTooManyInstances)
			}
			if at := slices.IndexFunc(f.blocks, func(b *hclsyntax.Block) bool { return slices.Equal(b.Labels, labels) }); at >= 0 {
				return twice(addressOf(block), block.Range(), f.blocks[at].Range())
			}
			f.blocks = append(f.blocks, block)
		}
	}
	return nil
}

func addressOf(block *hclsyntax.Block) string {
	if block.Type == "module" {
		return "module." + block.Labels[0]
	}
	return strings.Join(block.Labels, ".")
}

// sourceOf returns the source of a module call, which Terraform wants as plain text.
func sourceOf(call *hclsyntax.Block) string {
	if source := call.Body.Attributes["source"]; source != nil && call.Type == "module" {
		if template, ok := source.Expr.(*hclsyntax.TemplateExpr); ok && template.IsStringLiteral() {
			if v := template.Parts[0].(*hclsyntax.LiteralValueExpr).Val; v.Type() == cty.String {
				return v.AsString()
			}
		}
	}
	return ""
}

// callee returns the folder that a module call names, if its files were given.
func (r *reading) callee(from *folder, call *hclsyntax.Block) *folder {
	if source := sourceOf(call); strings.HasPrefix(source, ".") {
		return r.folderAt(filepath.Join(from.path, source))
	}
	return nil
}

func (r *reading) isCalled(f *folder) bool {
	return slices.ContainsFunc(r.folders, func(from *folder) bool {
		return from != f && slices.ContainsFunc(from.blocks, func(call *hclsyntax.Block) bool { return r.callee(from, call) == f })
	})
}

// precedence orders .tfvars files as Terraform does. The last one wins.
func precedence(settings *hclsyntax.Body) int {
	switch name := filepath.Base(settings.Range().Filename); {
	case name == "terraform.tfvars":
		return 0
	case strings.HasSuffix(name, ".auto.tfvars"):
		return 1
	}
	return 2
}

// inputs are what the .tfvars files set for a root module. One that lies beside another module is for that module alone.
func (r *reading) inputs(root *folder, settings []*hclsyntax.Body) inputs {
	all, constants := inputs{}, r.newModule(&folder{}, nil, "", nil)
	for _, body := range settings {
		if beside := r.folderAt(filepath.Dir(body.Range().Filename)); beside != nil && beside != root {
			continue
		}
		for _, name := range sortedKeys(body.Attributes) {
			setting := body.Attributes[name]
			if all[name] != nil && precedence(body) == 2 {
				r.note(body.Range().Filename, "replaces values of other .tfvars files")
			}
			all[name] = func() value { return r.evaluate(setting.Expr, constants, nil) }
		}
	}
	return all
}

func (r *reading) noteUnread() {
	if len(r.unread) == 0 {
		return
	}
	var calls []string
	for _, call := range r.unread {
		calls = append(calls, fmt.Sprintf("%s (%s)", addressOf(call), placeOf(call.Range())))
	}
	r.note("Any table in these modules is missing, since their source was not given:",
		"%s. Name their .tf files too, or %s", text.List(calls), usePlan)
}
