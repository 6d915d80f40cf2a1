// Package lists has the few operations on slices that package slices lacks.
package lists

import "slices"

// AppendNew appends a value unless the list has it, so the list keeps the order of first sight.
func AppendNew[T comparable](list []T, value T) []T {
	if slices.Contains(list, value) {
		return list
	}
	return append(list, value)
}

// Map converts each element. The result is never nil.
func Map[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, element := range list {
		converted[i] = convert(element)
	}
	return converted
}
