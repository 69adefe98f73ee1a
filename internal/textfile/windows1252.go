//go:build !(js && lean)

package textfile

import (
	"bytes"
	"io"

	"golang.org/x/text/encoding/charmap"
)

func newWindows1252Reader(data []byte) io.Reader {
	return charmap.Windows1252.NewDecoder().Reader(bytes.NewReader(data))
}
