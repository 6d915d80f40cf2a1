package play

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"ddblab/checks/play/history"
	"ddblab/checks/play/reads"
	"ddblab/checks/play/schedule"
	"ddblab/internal/base/lists"
	"ddblab/internal/runtime/console"
	"ddblab/internal/runtime/console/labcmd"
	"ddblab/internal/runtime/runner"
	"ddblab/labs"
)

const (
	// maxProgramTime bounds one run of a program, beyond the time that its indexes may take to build.
	maxProgramTime = 2 * time.Minute
	// packPrefix keeps a pack's variables from being PATH, NODE_OPTIONS or any other that runs code.
	packPrefix = "LAB_"
)

// script runs console commands, or the learner's program, as one call whose result is the rows that it read.
func (r *run) script(step *labs.Step, rows []any) ([]*history.Call, error) {
	script, err := r.stage.script(step.Script)
	if err != nil {
		return nil, err
	}
	// Beside the answer's own meter lines, the lab's would be taken for the answer's.
	script.Unmetered = !step.ByAnswer() && r.Scenario.Has((*labs.Step).ByAnswer)
	if step.MovesQueue {
		script.Extra = map[string]console.Builtin{"lab": labcmd.Controls(r.Tables)}
	}
	c, err := r.newCaller(step, script, rows)
	if err != nil {
		return nil, err
	}
	made := c.prepare(0)
	if made.IsProgram = made.ByAnswer && r.stage.Program.Line != ""; made.IsProgram {
		c.useProgram()
	}
	c.invoke(c.start(), made, func() { c.queue.Finished = true })
	r.scheduler.Together([]*schedule.Queue{c.queue})
	if c.close(); r.Stopped != nil {
		return nil, r.Stopped
	}
	ending := made.Result.(runner.Ending)
	made.Result, made.Trouble, made.Commands = nil, ending.Trouble, r.commandsOf(made, ending.Commands)
	r.sharpen(made)
	if made.Readings = r.readingsOf(made, step.AllReads); len(made.Readings) > 0 {
		made.Result = made.Readings[0].Rows
	}
	switch {
	case made.ByAnswer && made.Cost.Requests == 0:
		const silent = "Your answer sent no request. Write your `aws dynamodb` commands in " + labs.ScriptFile + "."
		return nil, history.Stopf("%s", cmp.Or(made.Troubled(), silent))
	case step.MayThrow:
		made.Trouble = ""
	case !made.ByAnswer && made.Trouble != "":
		return nil, history.Stopf("The lab's script %s failed at %s", step.Script, made.Trouble)
	}
	return c.calls, nil
}

func (s *Stage) script(name string) (console.Script, error) {
	if name == labs.FromAnswer {
		return console.Script{Name: labs.ScriptFile, Source: s.Facts.Answer[labs.ScriptFile], Files: s.Facts.Answer.FS()}, nil
	}
	source, err := labs.ReadText(s.Exercise.Pack(), name)
	if err != nil {
		return console.Script{}, err
	}
	folder, err := fs.Sub(s.Exercise.Pack(), path.Dir(name))
	// The items that a lab's own script prints would bury its meter lines.
	return console.Script{Name: name, Source: source, Files: folder, Quiet: true}, err
}

// useProgram puts the learner's program in place of the script.
func (c *caller) useProgram() {
	r, command := c.run, c.run.stage.Program
	command.Limit = cmp.Or(command.Limit, maxProgramTime+2*cmp.Or(r.Scenario.Backfill, r.stage.Spec.World.Backfill))
	command.Show(fmt.Sprintf("# %s (%s, seed %d)\n", command.Line, cmp.Or(r.Scenario.Name, "setup"), r.Seed))
	command.Skipped = func(skipped time.Duration) {
		r.AwaitedBuild = true
		command.Show(fmt.Sprintf("# The lab's clock skips %s of the index's build.\n", skipped.Round(time.Second)))
	}
	c.runtime = command
	if r.stage.Exercise.PackDir() == "" {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(c.env)) {
		if given := packPrefix + name; !strings.HasPrefix(name, packPrefix) {
			c.env[given] = c.env[name]
			delete(c.env, name)
			r.Notes = lists.AppendNew(r.Notes, fmt.Sprintf("This exercise comes from a pack, so your program gets %s as %s.", name, given))
		}
	}
}

// commandsOf shares a script's requests out among the commands that sent them.
func (r *run) commandsOf(script *history.Call, ran []runner.Command) []history.Command {
	var seqs []int
	for _, sent := range r.Requests {
		if sent.Call == script {
			seqs = append(seqs, sent.Seq)
		}
	}
	commands := make([]history.Command, len(ran))
	for i, command := range ran {
		count := min(command.Requests, len(seqs))
		commands[i], seqs = history.Command{Command: command, Seqs: seqs[:count]}, seqs[count:]
	}
	return commands
}

// readingsOf lists the ways to take a script's reads as its result. The lab's own scripts have only one.
func (r *run) readingsOf(script *history.Call, allReads bool) []reads.Reading {
	shown, cut := map[int]bool{}, map[int]int{}
	for _, command := range script.Commands {
		for _, seq := range command.Seqs {
			shown[seq] = command.Shown
		}
		if command.Cut > 0 && script.ByAnswer {
			cut[slices.Max(command.Seqs)] = command.Cut
		}
	}
	var pages []reads.Page
	for _, sent := range r.Requests {
		if sent.Call != script {
			continue
		}
		if page, isRead := reads.PageOf(sent.Entry); isRead {
			page.Shown = shown[sent.Seq]
			page.Hide(cut[sent.Seq])
			pages = append(pages, page)
		}
	}
	if allReads {
		return reads.Everything(pages)
	}
	readings := reads.Readings(pages)
	if !script.ByAnswer {
		return readings[:min(1, len(readings))]
	}
	return readings
}
