package textfile

import (
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

// IsUnicode reports whether a file is in one of Unicode's encodings. [Decode] takes any other
// for Windows-1252, which is only a guess.
func IsUnicode(data []byte) bool {
	for _, mark := range []string{"\xef\xbb\xbf", "\xff\xfe", "\xfe\xff", "\x00\x00\xfe\xff"} {
		if bytes.HasPrefix(data, []byte(mark)) {
			return true
		}
	}
	return utf8.Valid(data) || mostlyZero(data, 0) || mostlyZero(data, 1)
}

// newReader returns a reader of the data in UTF-8.
func newReader(data []byte) io.Reader {
	if !IsUnicode(data) {
		return newWindows1252Reader(data)
	}
	decoder := unicode.BOMOverride(unmarkedDecoder(data))
	// BOMOverride does not know the marks of UTF-32, and takes one of them for UTF-16's.
	if bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")) || bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")) {
		decoder = utf32.UTF32(utf32.LittleEndian, utf32.ExpectBOM).NewDecoder()
	}
	return transform.NewReader(bytes.NewReader(data), decoder)
}

// unmarkedDecoder decodes Unicode that has no byte order mark.
func unmarkedDecoder(data []byte) transform.Transformer {
	switch {
	case mostlyZero(data, 1):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	case mostlyZero(data, 0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	default:
		return transform.Nop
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
