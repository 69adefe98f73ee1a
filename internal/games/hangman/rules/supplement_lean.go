//go:build lean && !thinker

package rules

// englishSupplement is left out of the browser's first download. Only its worker program has a use for it.
const englishSupplement = ""
