// Package order sorts, for the code that a browser downloads. The compiler makes a new copy of
// slices.SortFunc for each type that it is used on, and each copy adds about 5 KB.
package order

import "sort"

// Sort is slices.SortStableFunc, with one copy for every type.
func Sort[T any](items []T, compare func(a, b T) int) {
	sort.SliceStable(items, func(i, j int) bool { return compare(items[i], items[j]) < 0 })
}
