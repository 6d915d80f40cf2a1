package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/viper"
	"mvdan.cc/sh/v3/syntax"

	"ddblab/internal/app/playground/labshell"
	"ddblab/internal/base/text"
)

const (
	defaultHome        = "~/ddblab"
	envPrefix          = "DDBLAB_"
	configName         = "config.yaml"
	settingsAnnotation = "settings"
)

// withSettings lets the named flags of cmd also be given as DDBLAB_NAME or in
// config.yaml. The flag wins, then the environment, then the file.
func withSettings(cmd *cobra.Command, flags ...string) *cobra.Command {
	if cmd.Annotations == nil {
		cmd.Annotations = map[string]string{}
	}
	cmd.Annotations[settingsAnnotation] = strings.Join(flags, " ")
	return cmd
}

// settingsOf returns the settings of cmd, with those that it inherits.
func settingsOf(cmd *cobra.Command) (names []string) {
	for owner := cmd; owner != nil; owner = owner.Parent() {
		for _, name := range strings.Fields(owner.Annotations[settingsAnnotation]) {
			if cmd.Flags().Lookup(name) != nil {
				names = append(names, name)
			}
		}
	}
	return names
}

// allSettings returns the sorted settings of cmd and of the commands under it.
func allSettings(cmd *cobra.Command) []string {
	names := strings.Fields(cmd.Annotations[settingsAnnotation])
	for _, sub := range cmd.Commands() {
		names = append(names, allSettings(sub)...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func envName(setting string) string {
	return envPrefix + strings.ToUpper(strings.ReplaceAll(setting, "-", "_"))
}

// loadSettings finds the home folder, and fills in those settings of cmd that
// were not given as flags.
func (a *app) loadSettings(cmd *cobra.Command) error {
	a.program = invocation(cmd)
	home, err := absolute(cmp.Or(a.home, os.Getenv(envName("home")), defaultHome))
	if err != nil {
		return err
	}
	a.home = home
	known := allSettings(cmd.Root())
	warnOfUnknownVariables(cmd, known)
	path := filepath.Join(home, configName)
	config, err := readConfig(path, known)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	for _, name := range settingsOf(cmd) {
		if err := config.BindEnv(name, envName(name)); err != nil {
			return err
		}
		if cmd.Flags().Changed(name) || !config.IsSet(name) {
			continue
		}
		if err := cmd.Flags().Set(name, fmt.Sprint(config.Get(name))); err != nil {
			if os.Getenv(envName(name)) != "" {
				return fmt.Errorf("%s: %w", envName(name), err)
			}
			return fmt.Errorf("%s: %s: %w", path, name, err)
		}
	}
	return nil
}

// invocation repeats the flags that chose the home, the course and the endpoint, since a
// suggested command would not work without them.
func invocation(cmd *cobra.Command) string {
	program := cmd.Root().Name()
	for _, name := range []string{"home", "pack", "endpoint", "language"} {
		if flag := cmd.Flag(name); flag.Changed {
			if quoted, err := syntax.Quote(flag.Value.String(), syntax.LangBash); err == nil {
				program += " --" + name + " " + quoted
			}
		}
	}
	if cmd.Flag("trust-python").Value.String() == "true" {
		program += " --trust-python"
	}
	return program
}

// absolute also expands a leading ~, which reaches us from --home=~/x and from the config file.
func absolute(given string) (string, error) {
	if rest, ok := strings.CutPrefix(filepath.ToSlash(given), "~/"); ok {
		user, err := os.UserHomeDir()
		if err != nil {
			return "", fmt.Errorf("%w; set DDBLAB_HOME to the folder for your answers and progress", err)
		}
		given = filepath.Join(user, rest)
	}
	return filepath.Abs(given)
}

func readConfig(path string, known []string) (*viper.Viper, error) {
	config := viper.New()
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return config, nil
	} else if err != nil {
		return nil, errors.Unwrap(err)
	}
	source, err := text.Decode(data)
	if err != nil {
		return nil, err
	}
	config.SetConfigType("yaml")
	if err := config.ReadConfig(strings.NewReader(source)); err != nil {
		return nil, fmt.Errorf("%w\nWrite one setting a line, such as `port: 8000`", errors.Unwrap(err))
	}
	for _, name := range slices.Sorted(slices.Values(config.AllKeys())) {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("unknown setting %q; the settings are %s", name, strings.Join(known, ", "))
		}
	}
	return config, nil
}

// warnOfUnknownVariables does not fail, since the environment is shared with
// other programs and other versions.
func warnOfUnknownVariables(cmd *cobra.Command, known []string) {
	variables := []string{envName("home")}
	for _, name := range known {
		variables = append(variables, envName(name))
	}
	for _, pair := range os.Environ() {
		name, _, _ := strings.Cut(pair, "=")
		if strings.HasPrefix(name, envPrefix) && !strings.HasPrefix(name, labshell.VariablePrefix) && !slices.Contains(variables, name) {
			cmd.PrintErrf("ddblab: ignoring %s; the settings are %s\n", text.Safe(name), strings.Join(variables, ", "))
		}
	}
}
