//go:build unix

package labshell_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/dynamodb"

	"ddblab/internal/app/playground/share"
	"ddblab/internal/runtime/program"
	"ddblab/internal/test/testrig"
	. "ddblab/internal/test/tuitest"
)

const (
	nowhere = "http://127.0.0.1:9"
	first   = "query-vs-scan/first-scan"
)

func TestSafeLeavesNoWayToAnAccount(t *testing.T) {
	dangerous := []string{
		"AWS_PROFILE", "AWS_DEFAULT_PROFILE", "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN",
		"AWS_CONTAINER_CREDENTIALS_FULL_URI", "AWS_CONTAINER_CREDENTIALS_RELATIVE_URI", "AWS_CONTAINER_AUTHORIZATION_TOKEN",
		"AWS_WEB_IDENTITY_TOKEN_FILE", "AWS_ROLE_ARN", "AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE", "AWS_EC2_METADATA_DISABLED",
		"AWS_IGNORE_CONFIGURED_ENDPOINT_URLS", "AWS_ENDPOINT_URL_DYNAMODB", "AWS_ENDPOINT_URL_S3", "AWS_USE_FIPS_ENDPOINT",
		"AWS_USE_DUALSTACK_ENDPOINT", "AWS_BEARER_TOKEN_BEDROCK", "AMAZON_ACCESS_KEY_ID", "BOTO_CONFIG", "BASH_ENV", "aws_profile",
	}
	env := program.Variables{"AWS_PAGER": "less", "EDITOR": "vi", "no_proxy": "corp.test, localhost", "NO_PROXY": "corp.test"}
	for _, name := range dangerous {
		env[name] = "mine"
	}
	safe := env.Safe(nowhere)
	if at := slices.IndexFunc(dangerous, func(name string) bool { return safe[name] == "mine" }); at >= 0 {
		t.Errorf("%s was kept", dangerous[at])
	}
	for name, want := range map[string]string{
		"AWS_PAGER": "less", "EDITOR": "vi", "NO_PROXY": "corp.test,localhost,127.0.0.1",
		"AWS_ENDPOINT_URL": nowhere, "AWS_CONFIG_FILE": os.DevNull,
	} {
		if safe[name] != want {
			t.Errorf("%s is %q, want %q", name, safe[name], want)
		}
	}
	if !slices.Equal(safe.Safe(nowhere).List(), safe.List()) {
		t.Error("a safe environment must stay as it is, or the guard would never rest")
	}
}

// user has a home folder of their own, for both the shell's files and ddblab's.
type user struct {
	t    *testing.T
	home string
}

func newUser(t *testing.T) user {
	t.Parallel()
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip("bash is not installed")
	}
	return user{t, t.TempDir()}
}

func (u user) write(name, content string) {
	path := filepath.Join(u.home, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		u.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		u.t.Fatal(err)
	}
}

func (u user) open(shell string, args ...string) *Terminal {
	path, err := exec.LookPath(shell)
	if err != nil {
		u.t.Skipf("%s is not installed", shell)
	}
	command := testrig.Command(u.t, nowhere, testrig.Binary(u.t), append([]string{"--home", u.home}, args...)...)
	// A shell that outlives its test would write its history into a folder that is being removed.
	command.Env = append(command.Env, "HISTFILE=", "XDG_CONFIG_HOME=", "XDG_DATA_HOME=", "ZDOTDIR=")
	command.Env = append(command.Env, "HOME="+u.home, "TMPDIR="+u.home, "SHELL="+path)
	return Start(u.t, command, 200, 50)
}

// endpoint asks a shell for its AWS_ENDPOINT_URL.
func endpoint(shell *Terminal) string {
	shell.Type(`echo "at=$AWS_ENDPOINT_URL."`, Enter)
	shell.Wait("at=http")
	_, rest, _ := strings.Cut(shell.Screen(), "at=http")
	address, _, _ := strings.Cut(rest, "\n")
	return "http" + strings.TrimSuffix(strings.TrimSpace(address), ".")
}

func TestStartUpFilesCannotBringTheAccountBack(t *testing.T) {
	const sh = "export AWS_PROFILE=prod AWS_ACCESS_KEY_ID=mine MINE=kept PATH=/usr/bin:/bin\nalias aws='echo wrapped'\nPS1='mine> '\n"
	const fish = "set -gx AWS_PROFILE prod\nset -gx AWS_ACCESS_KEY_ID mine\nset -gx MINE kept\nfunction fish_prompt; echo 'mine> '; end\n"
	for shell, rc := range map[string][2]string{
		"bash": {".bashrc", sh + "PROMPT_COMMAND='export AWS_SESSION_TOKEN=hook;'\n"},
		"dash": {".bashrc", sh},
		"zsh":  {".zshrc", sh + "precmd() { export AWS_SESSION_TOKEN=hook }\n"},
		"fish": {".config/fish/config.fish", fish},
	} {
		t.Run(shell, func(t *testing.T) {
			u := newUser(t)
			u.write(rc[0], rc[1])
			term := u.open(shell, "shell", first)
			term.Wait("(ddblab " + first + ") mine>")
			term.Wait("ignoring your AWS_ACCESS_KEY_ID, AWS_PROFILE")
			term.Type("export AWS_USE_FIPS_ENDPOINT=true", Enter)
			term.Wait("AWS_USE_FIPS_ENDPOINT in this shell")
			const seen = `"$MINE:$AWS_ACCESS_KEY_ID:$AWS_PROFILE$AWS_SESSION_TOKEN$AWS_USE_FIPS_ENDPOINT:${PWD##*/}"`
			term.Type("sh -c 'echo "+seen+"'; lab tables", Enter)
			term.Wait("kept:ddblab::first-scan")
			term.Wait("PARTITION KEY")
			term.Type("exit 3", Enter)
			if err := term.Exit(); err == nil || err.Error() != "exit status 3" {
				t.Errorf("ended with %v", err)
			}
		})
	}
}

func TestAShellJoinsTheWindowAndFollowsIt(t *testing.T) {
	const start = "first-table/see-items"
	u := newUser(t)
	u.write("shared.json", `{"name": "stale", "requests": "`+nowhere+`", "commands": "`+nowhere+`"}`)
	if _, err := share.Find(u.home); err == nil {
		t.Fatal("a file that no process stands behind was believed")
	}
	window := u.open("bash")
	awaitOffer := func(what string, is func(name string) bool) {
		window.Until(what, func(string) bool { host, err := share.Find(u.home); return err == nil && is(host.Name) })
	}
	awaitOffer("the first tables", func(name string) bool { return name == start })
	shell := u.open("bash", "shell")
	shell.Wait("(ddblab " + start + ")")
	client, table := testrig.Client(endpoint(shell)), "Products"
	if _, err := client.Scan(t.Context(), &dynamodb.ScanInput{TableName: &table}); err != nil {
		t.Fatal(err)
	}
	window.Wait("Scan Products")

	window.Type(Esc, "n", Enter)
	awaitOffer("the next tables", func(name string) bool { return name != start })
	shell.Type("lab hold", Enter)
	shell.Wait("Holding global indexes")
	shell.Wait("requests now go to the tables of first-table/")

	window.Type(Esc, "!", Enter)
	window.Wait("Leave with exit")
	window.Type("lab release; exit", Enter)
	window.Wait("esc menu")
	window.Type(Esc, "q", Enter)
	if err := window.Exit(); err != nil {
		t.Fatal(err)
	}
	if _, err := client.ListTables(t.Context(), nil); err == nil || !strings.Contains(err.Error(), "has closed") {
		t.Errorf("with the window closed, a request got %v", err)
	}
}

func TestALaterWindowSaysThatAShellStandsApart(t *testing.T) {
	u := newUser(t)
	shell := u.open("bash", "shell")
	shell.Wait("(ddblab)")
	shell.Type("sh -c 'echo busy $((1+1)); exec sleep 30'", Enter)
	shell.Wait("busy 2")
	shell.Type(Ctrl('c'))
	shell.Wait("^C")
	shell.Type("lab tables", Enter)
	shell.Wait("There are no tables")
	u.open("bash").Wait("has tables of its own")
}
