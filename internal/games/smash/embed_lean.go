//go:build lean

package smash

// A lean build leaves the recording out of the first download.
const getReadySamples = ""
