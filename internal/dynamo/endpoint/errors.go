package endpoint

import (
	"errors"
	"fmt"
)

// The kinds of failure that callers tell apart. None is ever the answer's fault.
var (
	ErrDown  = errors.New("the endpoint does not answer")
	ErrLacks = errors.New("the endpoint lacks a feature")
)

const wayOut = "or use the built-in engine with --endpoint " + Embedded

// Lack is an ErrLacks that names the endpoint and the feature.
type Lack struct {
	URL     string  `json:"url"`
	Feature Feature `json:"feature"`
}

// Brief is the cause without the way out.
func (l *Lack) Brief() string {
	return fmt.Sprintf("the endpoint %s lacks the feature %s", l.URL, l.Feature)
}

func (l *Lack) Error() string {
	return l.Brief() + ", so this cannot be run or graded there. Try another endpoint, " + wayOut
}

func (l *Lack) Unwrap() error { return ErrLacks }

// failure is a message for the learner, with the kind of failure that it is.
type failure struct {
	message string
	kind    error
}

func (f failure) Error() string { return f.message }
func (f failure) Unwrap() error { return f.kind }

func failf(kind error, format string, args ...any) error {
	return failure{fmt.Sprintf(format, args...), kind}
}
