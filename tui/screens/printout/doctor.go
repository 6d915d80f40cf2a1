package printout

import (
	"fmt"

	"ddblab/internal/app/doctor"
)

// Finding adds one line of `ddblab doctor`.
func (p *Page) Finding(f doctor.Finding) {
	mark := p.theme.Good.Render("ok  ")
	switch f.Level {
	case doctor.Warning:
		mark = p.theme.Warn.Render("note")
	case doctor.Problem:
		mark = p.theme.Bad.Render("FAIL")
	}
	p.hang(fmt.Sprintf("%s  %-10s", mark, f.Subject), f.Text)
}
