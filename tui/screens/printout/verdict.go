package printout

import (
	"ddblab/checks"
	"ddblab/internal/app/learner/desk"
	"ddblab/internal/base/text"
	"ddblab/labs"
	"ddblab/tui/views/verdict"
)

// Verdict adds a result, after the answer's output so that it stays on the screen.
func (p *Page) Verdict(r verdict.Result) {
	r.WholeCommand, r.ToRules = true, p.program+" rules "+r.ID
	p.add(verdict.Output(p.theme, r.Verdict, r.Kind, p.width)...)
	p.Gap()
	p.add(p.theme.Strong.Render(text.Safe(r.ID)))
	p.add(r.Draw(p.theme, p.width)...)
}

// AfterVerdict adds what the learner might do about their own answer's verdict.
func (p *Page) AfterVerdict(d *desk.Desk, ex *labs.Exercise, v checks.Verdict) {
	if v.Passed {
		p.steps(nextSteps(d, ex)...)
		return
	}
	if ex.Kind == labs.Predict {
		p.steps(append([]step{{"See it for yourself", "console " + ex.ID}}, nextSteps(d, ex)...)...)
		return
	}
	help := step{"Get a hint", "hint " + ex.ID}
	if spec, err := ex.Spec(); err == nil && d.Status(ex.ID).Hints >= len(spec.Hints) {
		help = step{"See the solution", "solution " + ex.ID}
	}
	if d.Undecided(ex) {
		p.steps(help, choosePython)
		return
	}
	p.steps(help)
}
