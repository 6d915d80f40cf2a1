package rehearsal

import (
	"context"
	"fmt"
	"os"

	"ddblab/internal/app/review/userfiles"
)

// CheckDestination finds out before a long run whether its report can go to a path. It refuses the user's own
// tables and items, which is what `--json template.yaml` would replace if --json were taken for a switch.
func CheckDestination(ctx context.Context, path string, inputs []string) error {
	existing, missing := os.Stat(path)
	if missing == nil && !existing.Mode().IsRegular() && !existing.IsDir() {
		return nil // a pipe or a device, which must be opened only once
	}
	if missing == nil && isInput(ctx, path, existing, inputs) {
		return fmt.Errorf("--json would replace %s, which holds your tables or items; name a new file, as in --json report.json", path)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o644)
	if err != nil {
		return fmt.Errorf("cannot write the report: %w; give --json a file in a folder that you may write to", err)
	}
	if err = file.Close(); err == nil && missing != nil {
		err = os.Remove(path)
	}
	return err
}

func isInput(ctx context.Context, path string, existing os.FileInfo, inputs []string) bool {
	for _, input := range inputs {
		if info, err := os.Stat(input); err == nil && os.SameFile(existing, info) {
			return true
		}
	}
	_, err := userfiles.Open(ctx, []string{path}, userfiles.Options{})
	return err == nil
}
