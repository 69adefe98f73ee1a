// Package textfile reads text the way people save it.
package textfile

import (
	"io"
	"slices"
	"strings"

	"pocketarcade/internal/msg"
)

// ErrNotText refuses a file such as a picture or a word processor's document.
var ErrNotText = msg.Error("file.not-text", "not a plain text file; save it as plain text (.txt)")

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
	isDocument := strings.HasPrefix(text, `{\rtf`) || strings.HasPrefix(text, "%PDF")
	if isDocument || strings.Contains(text, "\x00") {
		return "", ErrNotText
	}
	return tidy(text), nil
}

// toUTF8 decodes twice, the first time only to learn the length. A buffer that
// grew as it filled would cost several times that.
func toUTF8(data []byte) (string, error) {
	length, err := io.Copy(io.Discard, newReader(data))
	if err != nil {
		return "", err
	}
	var text strings.Builder
	text.Grow(int(length))
	_, err = io.Copy(&text, newReader(data))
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
