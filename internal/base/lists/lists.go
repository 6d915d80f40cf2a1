// Package lists has the few operations on slices that package slices lacks.
package lists

import "slices"

// AppendNew appends the values that the list lacks, so the list keeps the order of first sight.
func AppendNew[T comparable](list []T, values ...T) []T {
	for _, value := range values {
		if !slices.Contains(list, value) {
			list = append(list, value)
		}
	}
	return list
}

// Map converts each element. The result is never nil.
func Map[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, element := range list {
		converted[i] = convert(element)
	}
	return converted
}
