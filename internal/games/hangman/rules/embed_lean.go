//go:build lean

package rules

// A lean build leaves the shipped list out. A browser fetches it when it is
// first needed, and gives it to each run as its asset.
const packedV1 = ""
