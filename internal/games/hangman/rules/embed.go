//go:build !lean

package rules

import _ "embed" // for the shipped list

//go:embed lists/v1.words
var packedV1 string
