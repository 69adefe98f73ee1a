package words_test

import (
	"encoding/binary"
	"runtime"
	"strings"
	"testing"
)

// allocated returns how many bytes a call allocates, garbage included.
func allocated(call func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	call()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

// binaryListOf returns a binary property list that holds one string. The marker
// is 0x5f for ASCII and 0x6f for UTF-16, and count is in characters.
func binaryListOf(marker byte, count int, body string) string {
	data := append([]byte("bplist00\xa1\x01"), marker, 0x12)
	data = binary.BigEndian.AppendUint32(data, uint32(count))
	data = append(data, body...)
	table := len(data)
	data = append(data, "\x00\x00\x00\x08\x00\x00\x00\x0a\x00\x00\x00\x00\x00\x00\x04\x01"...)
	for _, field := range []int{2, 0, table} {
		data = binary.BigEndian.AppendUint64(data, uint64(field))
	}
	return string(data)
}

func TestMemoryFollowsTheFilesSizeWhateverItsShape(t *testing.T) {
	const (
		size    = 256 << 10
		tooLong = "45 letters"
		noWords = "no playable word"
	)
	fill := func(piece string) string { return strings.Repeat(piece, size/len(piece)) }
	inXML := func(text string) string { return "<array><string>" + text + "</string></array>" }
	shapes := map[string]struct{ file, refusal string }{
		"one word":                   {fill("a"), tooLong},
		"one word of ligatures":      {fill("\xdf"), tooLong},
		"one quoted word":            {`"` + fill("a") + `"`, tooLong},
		"one word beside a heading":  {"word," + fill("A"), tooLong},
		"one word in a column":       {"word,hint\n" + fill("a") + ",b\n", tooLong},
		"one letter's accents":       {"a" + fill("\u0301") + fill("a"), tooLong},
		"one word in UTF-16":         {"\xff\xfe" + fill("a\x00"), tooLong},
		"one word in UTF-32":         {"\xff\xfe\x00\x00" + fill("a\x00\x00\x00"), tooLong},
		"one sentence":               {fill("a a. "), "not look like a list"},
		"signs that grow in UTF-8":   {fill("\x80") + "\r\n", noWords},
		"tiny words on one line":     {fill("ab,"), ""},
		"tiny words on many lines":   {fill("a\r\n"), ""},
		"commas after a quoted cell": {`"",` + strings.Repeat(",", 16*size), noWords},
		"commas":                     {fill(","), noWords},
		"quotes":                     {fill(`"`), noWords},
		"blank lines":                {fill("\r\n"), noWords},
		"one word in XML":            {inXML(fill("a")), tooLong},
		"numbered letters in XML":    {inXML(fill("&#97;")), tooLong},
		"tiny words in XML":          {"<array>" + fill("<string>a</string>") + "</array>", ""},
		"one binary word":            {binaryListOf(0x5f, size, fill("a")), tooLong},
		"one binary word in UTF-16":  {binaryListOf(0x6f, size/2, fill("\x00a")), tooLong},
	}
	for name, shape := range shapes {
		data := []byte(shape.file)
		var err error
		used := allocated(func() { _, err = readList(data) })
		bytesPerByte := 20
		if strings.HasSuffix(name, "in XML") {
			bytesPerByte = 48 // encoding/xml makes garbage of every tag.
		}
		if used > bytesPerByte*len(data) {
			t.Errorf("%s: allocates %d times the file's size", name, used/len(data))
		}
		refused := err != nil
		if refused != (shape.refusal != "") || refused && !strings.Contains(err.Error(), shape.refusal) {
			t.Errorf("%s: gives %v, want %q", name, err, shape.refusal)
		}
	}
}

func TestEachDifferentWordCostsLittleMemory(t *testing.T) {
	const count, bytesPerWord = 50_000, 450
	data := manyWords(count, "%s\n")
	var err error
	used := allocated(func() { _, err = readList(data) })
	if err != nil || used > count*bytesPerWord {
		t.Errorf("%d bytes a word: %v", used/count, err)
	}
}

func TestALongEntryThatIsNoWordIsSkipped(t *testing.T) {
	expect(t, "a paragraph", []byte("cat\n"+strings.Repeat("très long ", 1000)), "cat", 1)
	expect(t, "a padded word", []byte(strings.Repeat(" ", 5000)+"cat"+strings.Repeat(" ", 5000)+"\ndog"), "cat dog", 0)
}
