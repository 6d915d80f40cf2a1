package js

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"
	esbuild "github.com/evanw/esbuild/pkg/api"

	"ddblab/internal/base/text"
	"ddblab/internal/runtime/runner"
)

// MaxSourceBytes bounds each file of an answer.
const MaxSourceBytes = 256 << 10

const (
	fileSpace    = "answer"
	builtinSpace = "builtin"
	bundleName   = "<bundle>"
	// The bundler only warns of module.exports, on which Node fails.
	commonJSVariable = "commonjs-variable-in-esm"
	// The bundle becomes the body of an async function, which is what allows top-level await.
	bundleOpen  = `(async function (__labImport, __labExport) { "use strict";`
	bundleClose = `})`
)

// When a loop leaves an async generator early, the bundler's stand-in for async generators abandons
// a finally block at its first await. Only a yield* should pass the return on.
const (
	resumeAfterAwait      = `resume(k === "return" ? k : "next"`
	resumeAfterAwaitFixed = `resume(k === "return" && v[1] ? k : "next"`
)

// keptError matches the variable in which the bundler's stand-in for `for await` keeps an error.
// It is never cleared, so a loop that runs again after a failure would throw the old error.
var keptError = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(, temp\d*, error\d*)(; more\d* = !\()`) })

// Program is a compiled module. It is safe to Start from several goroutines.
type Program struct {
	entry   string
	code    *goja.Program
	patches []patch
}

// Compile bundles entry with the files that it imports. Its errors are of type *runner.Error.
func Compile(files fs.FS, entry string) (*Program, error) {
	code, sourceMap, failure := bundle(files, entry, false)
	if failure == nil && strings.Contains(code, " = class _") {
		// The bundler renamed a class. Keeping names slows every closure, so it is not the default.
		code, sourceMap, failure = bundle(files, entry, true)
	}
	if failure != nil {
		return nil, failure
	}
	tree, err := parser.ParseFile(nil, bundleName, code+"//# sourceMappingURL=map", 0,
		parser.WithSourceMapLoader(func(string) ([]byte, error) { return sourceMap, nil }))
	if err != nil {
		return nil, syntaxError(err, entry)
	}
	compiled, err := goja.CompileAST(tree, false)
	if err != nil {
		return nil, syntaxError(err, entry)
	}
	return &Program{entry: entry, code: compiled, patches: patchesFor(code)}, nil
}

// syntaxError reports what the bundler let through and the interpreter did not.
func syntaxError(err error, entry string) *runner.Error {
	failure := &runner.Error{Name: "SyntaxError", Message: err.Error(), File: entry, Kind: runner.Fatal}
	if list, ok := errors.AsType[parser.ErrorList](err); ok && len(list) > 0 {
		at := list[0].File.Position(list[0].Offset)
		failure.Message, failure.File, failure.Line = list[0].Message, at.Filename, at.Line
	}
	if compiler, ok := errors.AsType[*goja.CompilerSyntaxError](err); ok && compiler.File != nil {
		at := compiler.File.Position(compiler.Offset)
		failure.Message, failure.File, failure.Line = compiler.Message, at.Filename, at.Line
	}
	if failure.File == bundleName {
		failure.File, failure.Line = entry, 0
	}
	return failure
}

func bundle(files fs.FS, entry string, keepNames bool) (code string, sourceMap []byte, failure *runner.Error) {
	result := esbuild.Build(esbuild.BuildOptions{
		Stdin: &esbuild.StdinOptions{
			Contents: "import * as answer from " + strconv.Quote("./"+entry) + "; __labExport(answer)",
		},
		Bundle:   true,
		Format:   esbuild.FormatESModule,
		Platform: esbuild.PlatformNeutral,
		Target:   esbuild.ES2022,
		Supported: map[string]bool{
			"async-generator": false, "for-await": false, "dynamic-import": false,
			"import-meta": false, "hashbang": false,
		},
		Define:         map[string]string{"import.meta.url": strconv.Quote("file:///" + entry)},
		Banner:         map[string]string{"js": bundleOpen},
		Footer:         map[string]string{"js": bundleClose},
		KeepNames:      keepNames,
		LegalComments:  esbuild.LegalCommentsNone,
		Sourcemap:      esbuild.SourceMapExternal,
		SourcesContent: esbuild.SourcesContentExclude,
		Outfile:        "bundle.js",
		LogLevel:       esbuild.LogLevelSilent,
		LogOverride:    map[string]esbuild.LogLevel{commonJSVariable: esbuild.LogLevelError},
		Plugins:        []esbuild.Plugin{{Name: "lab", Setup: sources{files}.setup}},
	})
	if len(result.Errors) > 0 {
		return "", nil, buildError(result.Errors[0], entry)
	}
	for _, file := range result.OutputFiles {
		if strings.HasSuffix(file.Path, ".map") {
			sourceMap = []byte(strings.ReplaceAll(string(file.Contents), `"`+fileSpace+":", `"`))
		} else {
			code = strings.Replace(string(file.Contents), resumeAfterAwait, resumeAfterAwaitFixed, 1)
			code = keptError().ReplaceAllString(code, "$1 = void 0$2")
		}
	}
	return code, sourceMap, nil
}

var missingExport = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^No matching export in "\w+:(.*)" for import "(.*)"$`)
})

func buildError(message esbuild.Message, entry string) *runner.Error {
	failure := &runner.Error{Name: "SyntaxError", Message: message.Text, File: entry, Kind: runner.Fatal}
	if message.PluginName != "" {
		failure.Name = "ImportError"
	}
	if message.ID == commonJSVariable {
		failure.Message = "module and exports are not defined in an ES module: write export async function name(...)"
	}
	if match := missingExport().FindStringSubmatch(message.Text); match != nil {
		failure.Name, failure.Message = "ImportError", noSuchExport(match[1], match[2])
	}
	if at := message.Location; at != nil {
		if file, ok := strings.CutPrefix(at.File, fileSpace+":"); ok {
			failure.File, failure.Line, failure.Column = file, at.Line, at.Column+1
		}
	}
	return failure
}

// sources feeds the bundler from an answer's files and the built-in modules, and from nowhere else.
type sources struct{ files fs.FS }

func (s sources) setup(build esbuild.PluginBuild) {
	build.OnResolve(esbuild.OnResolveOptions{Filter: ".*"}, s.resolve)
	build.OnLoad(esbuild.OnLoadOptions{Filter: ".*"}, s.load)
}

func (s sources) resolve(args esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) {
	var none esbuild.OnResolveResult
	if args.Kind == esbuild.ResolveJSRequireCall {
		return none, fmt.Errorf("require is not defined in an ES module: write import { ... } from %q", args.Path)
	}
	if !strings.HasPrefix(args.Path, "./") && !strings.HasPrefix(args.Path, "../") {
		name, err := builtinName(args.Path)
		return esbuild.OnResolveResult{Path: name, Namespace: builtinSpace}, err
	}
	folder := "."
	if args.Namespace == fileSpace {
		folder = path.Dir(args.Importer)
	}
	name := path.Join(folder, args.Path)
	if !fs.ValidPath(name) {
		return none, fmt.Errorf("%q is outside the answer's folder: move the file in beside the answer", args.Path)
	}
	info, err := fs.Stat(s.files, name)
	switch {
	case err != nil || info.IsDir():
		return none, fmt.Errorf("cannot find the file %q: give its whole name, with the extension", args.Path)
	case info.Size() > MaxSourceBytes:
		return none, fmt.Errorf("%s is larger than %d KB, the limit for a file of an answer", name, MaxSourceBytes>>10)
	case path.Ext(name) == ".json" && args.With["type"] != "json" && !s.usesImportAssertions(args.Importer):
		//nolint:staticcheck // Node is a name.
		return none, fmt.Errorf(`Node imports JSON only when told to: add with { type: "json" } after %q`, args.Path)
	}
	return esbuild.OnResolveResult{Path: name, Namespace: fileSpace}, nil
}

// usesImportAssertions looks for the older spelling of with, which the bundler does not report.
func (s sources) usesImportAssertions(file string) bool {
	source, _ := fs.ReadFile(s.files, file)
	return regexp.MustCompile(`assert\s*\{`).Match(source)
}

func (s sources) load(args esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
	if args.Namespace == builtinSpace {
		source := builtinSource(args.Path)
		return esbuild.OnLoadResult{Contents: &source, Loader: esbuild.LoaderJS}, nil
	}
	loader := esbuild.LoaderJS
	switch path.Ext(args.Path) {
	case ".mjs", ".js":
	case ".ts":
		loader = esbuild.LoaderTS
	case ".json":
		loader = esbuild.LoaderJSON
	default:
		return esbuild.OnLoadResult{}, fmt.Errorf("cannot import %s: only .mjs, .js, .ts and .json files can be imported", args.Path)
	}
	raw, err := fs.ReadFile(s.files, args.Path)
	if err != nil {
		return esbuild.OnLoadResult{}, err
	}
	source, err := text.Decode(raw)
	if err != nil {
		return esbuild.OnLoadResult{}, fmt.Errorf("%s: %w", args.Path, err)
	}
	if strings.HasPrefix(source, "#!") {
		source = "//" + source[2:]
	}
	return esbuild.OnLoadResult{Contents: &source, Loader: loader}, nil
}
