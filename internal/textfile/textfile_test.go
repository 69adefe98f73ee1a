package textfile_test

import (
	"encoding/binary"
	"errors"
	"strings"
	"testing"
	"unicode/utf16"

	"pocketarcade/internal/textfile"
)

const byteOrderMark = "\ufeff"

func inUTF16(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func inUTF32(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, r := range text {
		data = order.AppendUint32(data, uint32(r))
	}
	return string(data)
}

func expectText(t *testing.T, name, file, want string) {
	t.Helper()
	got, err := textfile.Decode([]byte(file))
	if err != nil || got != want {
		t.Errorf("%s: %.40q, %v; want %.40q", name, got, err, want)
	}
}

func TestEveryUnicodeEncodingGivesTheSameText(t *testing.T) {
	// The longer text has characters that straddle the decoder's buffers.
	for _, text := range []string{"crème 🐍\n", strings.Repeat("crème 🐍\n", 5000)} {
		files := map[string]string{
			"UTF-8":             text,
			"UTF-8 with a mark": byteOrderMark + text,
			"UTF-16LE":          inUTF16(binary.LittleEndian, byteOrderMark+text),
			"UTF-16BE":          inUTF16(binary.BigEndian, byteOrderMark+text),
			"UTF-16LE, no mark": inUTF16(binary.LittleEndian, text),
			"UTF-16BE, no mark": inUTF16(binary.BigEndian, text),
			"UTF-32LE":          inUTF32(binary.LittleEndian, byteOrderMark+text),
			"UTF-32BE":          inUTF32(binary.BigEndian, byteOrderMark+text),
		}
		for name, file := range files {
			expectText(t, name, file, text)
		}
	}
}

func TestTextThatIsNotUnicodeIsWindows1252(t *testing.T) {
	expectText(t, "Windows-1252", "\x93cr\xe8me\x94 \x9cuf", "“crème” œuf")
}

func TestEveryLineEndBecomesANewline(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r", "\r\r\n", "\u0085", "\u2028", "\u2029"} {
		expectText(t, "line ends", "a"+end+"b"+end, "a\nb\n")
	}
	expectText(t, "blank lines", "a\r\n\r\nb\r\rc", "a\n\nb\n\nc")
}

func TestMarksAndPaddingAreDropped(t *testing.T) {
	expectText(t, "two files joined", byteOrderMark+"a\n"+byteOrderMark+"b\n", "a\nb\n")
	expectText(t, "the DOS end mark", "cat\n\x1a", "cat\n")
	expectText(t, "padding", "cat\n\x00\x00\x00", "cat\n")
	expectText(t, "a mark alone", "\xff\xfe", "")
	expectText(t, "nothing", "", "")
}

func TestAFileThatIsNotTextIsRefused(t *testing.T) {
	files := map[string]string{
		"PNG": "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR",
		"ZIP": "PK\x03\x04\x14\x00\x00\x00\x08\x00word/document.xml",
		"RTF": `{\rtf1\ansi cat}`,
		"PDF": "%PDF-1.7\n",
	}
	for name, file := range files {
		if _, err := textfile.Decode([]byte(file)); !errors.Is(err, textfile.ErrNotText) {
			t.Errorf("%s gives %v", name, err)
		}
	}
}
