package printout

import (
	"fmt"
	"strings"

	"ddblab/checks"
	"ddblab/internal/app/learner/desk"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/prices"
	"ddblab/labs"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/pictures"
	"ddblab/tui/views/verdict"
)

// maxOutputLines keeps what an answer printed from pushing the verdict off the screen.
const maxOutputLines = 12

// Verdict adds the outcome, the evidence and the cost, and the lesson after a pass.
func (p *Page) Verdict(ex *labs.Exercise, v checks.Verdict, list prices.List) {
	p.output(ex, v.Output)
	p.Gap()
	outcome := p.theme.Bad.Bold(true).Render("✗ Not passed")
	if v.Passed {
		outcome = p.theme.Good.Bold(true).Render("✓ Passed")
	}
	p.add(outcome + "  " + ex.ID + p.theme.Muted.Render(fmt.Sprintf(" (seed %d)", v.Seed)))
	for _, finding := range v.Findings {
		p.Gap()
		p.add("  " + p.theme.Bad.Render("✗ "+text.OneLine(finding.Check)))
		p.hang("    ", finding.Message)
		p.timeline(finding.Timeline)
	}
	if len(v.Held) > 0 && ex.Kind != labs.Predict {
		p.Gap()
		p.hang("  "+p.theme.Good.Render("✓")+" ", strings.Join(v.Held, ", "))
	}
	for _, note := range v.Notes {
		p.Gap()
		p.hang("  ", note)
	}
	for _, block := range verdict.Costs(p.theme, v, list, min(p.width, widest)-2) {
		p.Gap()
		p.add(draw.Prefix("  ", "  ", block)...)
	}
	if v.Debrief != "" {
		p.markdown(v.Debrief)
	}
}

// AfterVerdict adds what the learner might do about their own answer's verdict.
func (p *Page) AfterVerdict(d *desk.Desk, ex *labs.Exercise, v checks.Verdict) {
	if v.Passed {
		if d.Passed(ex.Lab.Exercises) == len(ex.Lab.Exercises) {
			p.markdown("**Lab complete.** The rule to take away: " + ex.Lab.Rule)
		}
		p.steps(nextSteps(d, ex)...)
		return
	}
	help := step{"Get a hint", "hint " + ex.ID}
	if spec, err := ex.Spec(); err == nil && d.Status(ex.ID).Hints >= len(spec.Hints) {
		help = step{"See the solution", "solution " + ex.ID}
	}
	if ex.Kind == labs.Predict {
		p.steps(step{"See it for yourself", "console " + ex.ID}, help)
	} else {
		p.steps(help, step{"Same data again", fmt.Sprintf("check %s --seed %d", ex.ID, v.Seed)})
	}
}

func (p *Page) output(ex *labs.Exercise, printed string) {
	lines := strings.Split(strings.TrimRight(text.Safe(printed), "\n"), "\n")
	// The first lines of a module's log help; those of a command's long JSON do not.
	isScript := ex.Kind == labs.Command || ex.Kind == labs.Predict
	if strings.TrimSpace(printed) == "" || isScript && len(lines) > maxOutputLines {
		return
	}
	p.add(p.theme.Strong.Render("The run printed"))
	for _, line := range lines[:min(len(lines), maxOutputLines)] {
		p.add(draw.Hang(p.theme.Line.Render("  │ "), line, p.width)...)
	}
	if more := len(lines) - maxOutputLines; more > 0 {
		p.add(p.theme.Muted.Render("  … and " + text.Plural(more, "more line") + "; --json has them"))
	}
}

func (p *Page) timeline(moments []checks.Moment) {
	if len(moments) == 0 {
		return
	}
	const indent = "    "
	p.add("", indent+p.theme.Strong.Render("What happened, in order"))
	p.add(draw.Prefix(indent, indent, pictures.Timeline(p.theme, moments, p.width-len(indent)))...)
}
