//go:build js && lean

package textfile

import (
	"io"
	"strings"
	"syscall/js"
	"unicode/utf8"
)

// newWindows1252Reader uses the browser's decoder, because package charmap would add every code page that it knows
// to the first download.
func newWindows1252Reader(data []byte) io.Reader {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	text := js.Global().Get("TextDecoder").New("windows-1252").Call("decode", array).String()
	return strings.NewReader(strings.Map(markUnassigned, text))
}

// markUnassigned does as charmap does with the five bytes that mean nothing. A browser gives control characters.
func markUnassigned(r rune) rune {
	if r >= 0x80 && r <= 0x9f {
		return utf8.RuneError
	}
	return r
}
