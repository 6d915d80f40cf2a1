package verdict

import (
	"fmt"
	"slices"
	"strings"

	"ddblab/checks"
	"ddblab/internal/base/text"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/theme"
)

// maxCommands keeps a list of commands to about a line.
const maxCommands = 3

// commands says which commands of a script were graded, and which reads gave none of its rows.
func commands(th *theme.Theme, all []checks.Command, width int) []string {
	if len(all) == 1 && all[0].Graded {
		return nil
	}
	var lines []string
	list := func(label string, graded bool) {
		chosen := slices.DeleteFunc(slices.Clone(all), func(c checks.Command) bool { return c.Graded != graded })
		if len(chosen) > 0 {
			lines = append(lines, draw.Hang(th.Muted.Render(label), th.Muted.Render(text.Safe(briefly(chosen))), width)...)
		}
	}
	list("Graded: ", true)
	list("Output not graded: ", false)
	return lines
}

func briefly(commands []checks.Command) string {
	var names []string
	more := 0
	for i, command := range commands {
		switch {
		case i >= maxCommands:
			more += command.Times
		case command.Times > 1:
			names = append(names, fmt.Sprintf("%s (line %d, %s times)", command.Op, command.Line, text.Count(command.Times)))
		default:
			names = append(names, fmt.Sprintf("%s (line %d)", command.Op, command.Line))
		}
	}
	if more > 0 {
		names = append(names, "and "+text.Count(more)+" more")
	}
	return strings.Join(names, ", ")
}
