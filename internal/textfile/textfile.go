// Package textfile reads text the way people save it.
package textfile

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// ErrNotText refuses a file such as a picture or a word processor's document.
var ErrNotText = errors.New("not a plain text file; save it as plain text (.txt)")

// replacements come in pairs, which leave "\n" as the only line end and drop byte
// order marks. "\r\r\n" is what converting a Windows file twice leaves behind.
var replacements = []string{
	"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n",
	"\ufeff", "",
}

// Decode returns a file's text, with "\n" line ends and no byte order mark. It
// reads UTF-8, UTF-16 with or without a mark, UTF-32 with one, and
// Windows-1252. It allocates at most twice the length of the text in UTF-8.
func Decode(data []byte) (string, error) {
	text, err := toUTF8(data)
	if err != nil {
		return "", ErrNotText
	}
	text = strings.TrimRight(text, "\x00\x1a") // padding, and the DOS end-of-file mark
	if strings.Contains(text, "\x00") || strings.HasPrefix(text, `{\rtf`) || strings.HasPrefix(text, "%PDF") {
		return "", ErrNotText
	}
	return tidy(text), nil
}

// toUTF8 decodes twice, the first time only to learn the length. A buffer that
// grew as it filled would cost several times that.
func toUTF8(data []byte) (string, error) {
	from := detect(data)
	if from == nil {
		return string(data), nil
	}
	length, err := io.Copy(io.Discard, from.NewDecoder().Reader(bytes.NewReader(data)))
	if err != nil {
		return "", err
	}
	var text strings.Builder
	text.Grow(int(length))
	_, err = io.Copy(&text, from.NewDecoder().Reader(bytes.NewReader(data)))
	return text.String(), err
}

// tidy makes the replacements. It copies the text only if one is needed.
func tidy(text string) string {
	needed := false
	for pair := range slices.Chunk(replacements, 2) {
		needed = needed || strings.Contains(text, pair[0])
	}
	if !needed {
		return text
	}
	var tidied strings.Builder
	tidied.Grow(len(text))
	_, _ = strings.NewReplacer(replacements...).WriteString(&tidied, text) // A Builder never fails.
	return tidied.String()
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
