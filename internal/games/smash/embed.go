//go:build !lean

package smash

import _ "embed"

//go:embed voice/get-ready.pcm
var getReadySamples string
