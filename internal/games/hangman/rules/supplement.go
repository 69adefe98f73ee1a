//go:build !lean || thinker

package rules

import _ "embed" // for the supplement

// englishSupplement has further facts for the English list's book, which was released and so cannot grow.
//
//go:embed lists/v1/en.book
var englishSupplement string
