// Package font holds the arcade's typeface, Nunito ExtraBold, for the desktop.
// Its licence is OFL.txt.
package font

import _ "embed"

// TTF is the font file.
//
//go:embed Nunito-ExtraBold.ttf
var TTF []byte
