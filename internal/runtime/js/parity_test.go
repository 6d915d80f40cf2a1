//go:build external

package js

import (
	"encoding/json"
	"flag"
	"os"
	"strings"
	"testing"

	"ddblab/internal/dynamo/engine/wire"
	"ddblab/internal/test/testrig"
)

var update = flag.Bool("update", false, "record what Node gives for each sample")

func node(t *testing.T, endpoint, script string, args ...string) []byte {
	t.Helper()
	dir := testrig.NodeDir(t)
	if err := os.CopyFS(dir, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	command := testrig.Command(t, endpoint, "node", append([]string{"--input-type=module", "-e", script}, args...)...)
	var stderr strings.Builder
	command.Dir, command.Env, command.Stderr = dir, append(command.Env, "TZ=UTC", "LC_ALL=en_US.UTF-8"), &stderr
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &stderr)
	}
	return output
}

func listen(t *testing.T) string {
	t.Helper()
	server, err := wire.Listen(0, plainEngine())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Close() })
	return server.URL()
}

func TestNodeGivesTheRecordedOutcomes(t *testing.T) {
	const script = `const { main } = await import("./" + process.argv[1]);
		const lines = Object.entries(await main()).map((pair) => "  " + pair.map((v) => JSON.stringify(v)).join(": "));
		console.log("{\n" + lines.join(",\n") + "\n}");`
	eachSample(t, func(t *testing.T, name, recorded string) {
		output := node(t, listen(t), script, name)
		if *update {
			if err := os.WriteFile(recorded, output, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		matchRecorded(t, recorded, output)
	})
}

func TestEveryExportExistsUnderNode(t *testing.T) {
	names := map[string][]string{}
	for _, module := range importable() {
		names[module] = lazyModule{module: module}.Keys()
	}
	list, err := json.Marshal(names)
	if err != nil {
		t.Fatal(err)
	}
	const script = `for (const [module, names] of Object.entries(JSON.parse(process.argv[1]))) {
		const real = await import(module);
		for (const name of names) if (!(name in real)) console.log("only in a lab:", module, name);
		for (const name of Object.keys(real)) {
			if (module.includes("client-dynamodb") && /^[A-Z].*Command$/.test(name) && !names.includes(name)) console.log("missing:", name);
		}
	}`
	if output := node(t, listen(t), script, string(list)); len(output) > 0 {
		t.Error(string(output))
	}
}
