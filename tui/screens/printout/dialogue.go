package printout

import (
	"bufio"
	"io"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Dialogue is a page that also reads what the learner types, a line at a time.
type Dialogue struct {
	*Page
	lines <-chan string
	err   error // the first failure to print or to read
}

// NewDialogue starts reading from in, and does so until the program ends.
func NewDialogue(page *Page, in io.Reader) *Dialogue {
	lines := make(chan string)
	d := &Dialogue{Page: page, lines: lines}
	go func() {
		defer close(lines)
		reader := bufio.NewReader(transform.NewReader(in, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
		for {
			line, tooLong, err := reader.ReadLine()
			entered := strings.TrimSpace(string(line))
			for tooLong && err == nil { // it is refused, as any unclear answer is
				entered = "(a very long line)"
				_, tooLong, err = reader.ReadLine()
			}
			if err != nil {
				return
			}
			lines <- entered
		}
	}()
	return d
}

// ask prints the page and a prompt, and waits for a line, which it returns in
// lower case. If tick is set it is called every second, and ends the wait by
// returning false. The end of input, and a request to quit, give false too.
func (d *Dialogue) ask(prompt string, tick func() bool) (string, bool) {
	if d.err = d.Print(); d.err == nil {
		_, d.err = io.WriteString(d.out, prompt+"> ")
	}
	second := time.NewTicker(time.Second)
	defer second.Stop()
	for d.err == nil {
		select {
		case line, open := <-d.lines:
			d.add("")
			line = strings.ToLower(line)
			return line, open && line != "q" && line != "quit" && line != "exit"
		case <-second.C:
			if tick != nil && !tick() {
				d.add("")
				return "", false
			}
		}
	}
	return "", false
}

// end prints what is left.
func (d *Dialogue) end() error {
	if d.err != nil {
		return d.err
	}
	return d.Print()
}
