// Package must ends a test at an error in a step that only sets the scene.
package must

import (
	"errors"
	"testing"
)

// Succeed stops the test if any of the errors is not nil.
func Succeed(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// Value wraps a call that returns a value and an error. It panics, since Go lets no other argument join those two.
func Value[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
