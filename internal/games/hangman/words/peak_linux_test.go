//go:build !race

package words_test

import (
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"howett.net/plist"

	"pocketarcade/internal/must"
)

const fileVariable = "ARCADE_TEST_WORD_FILE"

// binaryList returns a binary property list whose first object is its root.
func binaryList(objects ...[]byte) []byte {
	data := []byte("bplist00")
	var offsets []byte
	for _, object := range objects {
		offsets = binary.BigEndian.AppendUint32(offsets, uint32(len(data)))
		data = append(data, object...)
	}
	trailer := []byte{6: 4, 7: 4}
	for _, field := range []int{len(objects), 0, len(data)} {
		trailer = binary.BigEndian.AppendUint64(trailer, uint64(field))
	}
	return slices.Concat(data, offsets, trailer)
}

// repeated returns an object of a binary list that has the same member many times.
func repeated(marker byte, count int, member string) []byte {
	return append(binary.BigEndian.AppendUint32([]byte{marker, 0x12}, uint32(count)), strings.Repeat(member, count)...)
}

// reportPeak is what the process that a test starts does.
func reportPeak(t *testing.T, path string) {
	list, err := readList(must.Get(os.ReadFile(path))(t))
	_, peak, _ := strings.Cut(string(must.Get(os.ReadFile("/proc/self/status"))(t)), "VmHWM:")
	fmt.Printf("%s %d words, %v\n", strings.Fields(peak)[0], list.Words, err)
}

func TestNoPropertyListTakesAProcessPast250MB(t *testing.T) {
	if path := os.Getenv(fileVariable); path != "" {
		reportPeak(t, path)
		return
	}
	if testing.Short() {
		t.Skip("it reads large files")
	}
	const count, loads, refused = 234_000, "234000 words", "more than 250 MB"
	const one, two = "\x00\x00\x00\x01", "\x00\x00\x00\x02"
	all := strings.Fields(string(manyWords(count, "%s ")))
	type record struct {
		Word string `plist:"word"`
		Hint string `plist:"hint"`
	}
	var records []record
	hints := map[string]string{}
	for _, word := range all {
		records = append(records, record{word, "a " + word})
		hints[word] = "a " + word
	}
	inBinary := func(list any) []byte { return must.Get(plist.Marshal(list, plist.BinaryFormat))(t) }
	inXML := func(tag, format string) []byte {
		return fmt.Appendf(nil, "<%[1]s>%[2]s</%[1]s>", tag, manyWords(count, format))
	}
	const xmlRecord = "<dict><key>word</key><string>%[1]s</string><key>hint</key><string>a %[1]s</string></dict>\n"
	sharedRecords := func(count int) []byte {
		return binaryList(repeated(0xaf, count, one), repeated(0xdf, 1, two+two), []byte("\x54word"))
	}
	for _, c := range []struct {
		name string
		file []byte
		want string
	}{
		{"XML array", inXML("array", "<string>%s</string>"), loads},
		{"XML dictionary", inXML("dict", "<key>%[1]s</key><string>a %[1]s</string>"), loads},
		{"XML records", inXML("array", xmlRecord), loads},
		{"binary array", inBinary(all), loads},
		{"binary dictionary", inBinary(hints), loads},
		{"binary records", inBinary(records), loads},
		{"shared records within the limit", sharedRecords(400_000), "1 words"},
		{"shared records past it", sharedRecords(1_000_000), refused},
		{"empty dictionaries", []byte("<array>" + strings.Repeat("<dict/>", 1_000_000) + "</array>"), refused},
		{"one vast entry", []byte("<array><array>" + strings.Repeat("<dict/>", 200_000) + "</array></array>"), refused},
		{"attributes", []byte("<array " + strings.Repeat(`a=""`, 4_000_000) + "/>"), "more than 1 MiB"},
		{"one vast text", binaryList(repeated(0xaf, 1, one), repeated(0x6f, 12_000_000, "\x4e\x00")), refused},
	} {
		path := filepath.Join(t.TempDir(), "list")
		must.Do(t, os.WriteFile(path, c.file, 0o600))
		command := exec.Command(os.Args[0], "-test.run", "^"+t.Name()+"$")
		command.Env = append(os.Environ(), fileVariable+"="+path, "GOGC=100")
		report, _, _ := strings.Cut(string(must.Get(command.Output())(t)), "\n")
		var kibibytes int
		must.Get(fmt.Sscan(report, &kibibytes))(t)
		megabytes := kibibytes * 1024 / 1_000_000
		t.Logf("%s, %d MB: a peak of %d MB", c.name, len(c.file)/1_000_000, megabytes)
		if megabytes > 250 || !strings.Contains(report, c.want) {
			t.Errorf("%s gives %q, want %q", c.name, report, c.want)
		}
	}
}
