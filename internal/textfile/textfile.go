// Package textfile reads text the way people save it.
package textfile

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// ErrNotText refuses a file such as a picture or a word processor's document.
var ErrNotText = errors.New("not a plain text file; save it as plain text (.txt)")

// tidy leaves "\n" as the only line end. "\r\r\n" is what converting a Windows
// file twice leaves behind.
var tidy = strings.NewReplacer(
	"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n",
	"\ufeff", "",
)

// Decode returns a file's text, with "\n" line ends and no byte order mark. It
// reads UTF-8, UTF-16 with or without a mark, UTF-32 with one, and
// Windows-1252.
func Decode(data []byte) (string, error) {
	if from := detect(data); from != nil {
		var err error
		if data, err = from.NewDecoder().Bytes(data); err != nil {
			return "", ErrNotText
		}
	}
	text := strings.TrimRight(string(data), "\x00\x1a") // padding, and the DOS end-of-file mark
	if strings.Contains(text, "\x00") || strings.HasPrefix(text, `{\rtf`) || strings.HasPrefix(text, "%PDF") {
		return "", ErrNotText
	}
	return tidy.Replace(text), nil
}

// detect returns the encoding of data, or nil for UTF-8.
func detect(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.ExpectBOM)
	case starts("\xff\xfe"), mostlyZero(data, 1):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case starts("\xfe\xff"), mostlyZero(data, 0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case starts("\xef\xbb\xbf"), utf8.Valid(data):
		return nil
	default:
		return charmap.Windows1252
	}
}

// mostlyZero reports whether most pairs of bytes have their only zero at the
// given side, as Latin text has in UTF-16.
func mostlyZero(data []byte, side int) bool {
	zeros := 0
	for i := 0; i+1 < len(data); i += 2 {
		if data[i+side] == 0 && data[i+1-side] != 0 {
			zeros++
		}
	}
	return zeros > len(data)/4
}
