package wordfile_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"pocketarcade/internal/games/hangman/wordfile"
	"pocketarcade/internal/games/hangman/words/preview"
	"pocketarcade/internal/must"
)

func TestAPreviewListsTheStartOfALongListAndOffersEveryWord(t *testing.T) {
	text := []byte("# Codes\n")
	for i := range wordfile.MaxShown + 5 {
		text = fmt.Appendf(text, "%c%c%c,code\n", 'a'+i%26, 'a'+i/26%26, 'a'+i/676)
	}
	reading := must.Get(wordfile.Preview(text, wordfile.Choices{Struck: []string{"aaa"}}))(t)
	first := wordfile.Entry{Word: "aaa", Hint: "code", Struck: true}
	if len(reading.Entries) != wordfile.MaxShown || reading.Entries[0] != first ||
		reading.List.Words != wordfile.MaxShown+4 {
		t.Errorf("%d entries from %v, and %d words", len(reading.Entries), reading.Entries[0], reading.List.Words)
	}
	if reading.Title != "Codes" || reading.Skipped[0].Why.English() != "a title or heading" || reading.Column != 1 {
		t.Errorf("the title is %q and the column %d, and it skipped %v", reading.Title, reading.Column, reading.Skipped)
	}
	reading = must.Get(wordfile.Preview(text, wordfile.Choices{Column: len(reading.Columns) + 1}))(t)
	if reading.Column != preview.EveryColumn || reading.Entries[1].Word != "code" {
		t.Errorf("column %d of %q gives %v", reading.Column, reading.Columns, reading.Entries[1])
	}
}

// workbook has a sheet for each table, named A, B and so on, after one that is empty.
func workbook(t *testing.T, active int, tables ...[][]any) []byte {
	book := excelize.NewFile()
	for i, table := range tables {
		name := string(rune('A' + i))
		must.Get(book.NewSheet(name))(t)
		for j, cells := range table {
			must.Do(t, book.SetSheetRow(name, must.Get(excelize.CoordinatesToCellName(1, j+1))(t), &cells))
		}
	}
	book.SetActiveSheet(active)
	return must.Get(book.WriteToBuffer())(t).Bytes()
}

func TestTheOpenSheetOfAWorkbookIsReadAndTheOthersAreReported(t *testing.T) {
	table := [][]any{{"Pets"}, {}, {"No", "Word", "Hint"}, {1, "cat", "it \"purrs\",\nsoftly"}, {2, "dog"}}
	lines := [][]any{{"Birds"}, {"Week 2"}, {"1. emu - a bird"}, {"2. owl - it hoots"}}
	pets := []wordfile.Entry{{Word: "cat", Hint: `it "purrs", softly`}, {Word: "dog"}}
	birds := []wordfile.Entry{{Word: "emu", Hint: "a bird"}, {Word: "owl", Hint: "it hoots"}}
	for active, want := range []struct {
		entries []wordfile.Entry
		other   string
	}{{pets, "B"}, {pets, "B"}, {birds, "A"}} {
		reading := must.Get(wordfile.Preview(workbook(t, active, table, lines), wordfile.Choices{}))(t)
		if !slices.Equal(reading.Entries, want.entries) || reading.Skipped[len(reading.Skipped)-1].Entry != want.other {
			t.Errorf("with sheet %d open it gives %v, and skips %v", active, reading.Entries, reading.Skipped)
		}
	}
}

func TestACoverSheetGivesWayToTheList(t *testing.T) {
	data := workbook(t, 1, [][]any{{"Exported on Monday"}}, [][]any{{"cat"}, {"dog"}, {"emu"}, {"fox"}})
	list := must.Get(wordfile.Preview(data, wordfile.Choices{}))(t).List
	if list.Words != 4 || list.Skipped != 1 {
		t.Errorf("%q, with %d skipped", list.Packed, list.Skipped)
	}
}

// archive holds one file of zeros.
func archive(t *testing.T, name string, size int) []byte {
	var data bytes.Buffer
	writer := zip.NewWriter(&data)
	must.Get(must.Get(writer.Create(name))(t).Write(make([]byte, size)))(t)
	must.Do(t, writer.Close())
	return data.Bytes()
}

func TestAnArchiveThatIsNoListIsRefusedWithItsCause(t *testing.T) {
	whole := workbook(t, 1, [][]any{{"cat"}})
	repeated := slices.Repeat([][]any{{strings.Repeat("a ", 16_000)}}, 1100)
	for want, data := range map[string][]byte{
		"limit of 64 MiB":       archive(t, "xl/workbook.xml", 64<<20+1),
		"limit of 32 MiB":       workbook(t, 1, repeated),
		"not a plain text file": archive(t, "word/document.xml", 10),
		"damaged or incomplete": whole[:len(whole)/2],
		"no playable word":      workbook(t, 0),
	} {
		_, err := wordfile.Preview(data, wordfile.Choices{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("it gives %v, want %q", err, want)
		}
	}
}

func TestEntriesThatAreGivenOneByOneStayWhole(t *testing.T) {
	for _, entries := range [][]string{
		{"Dinosaurs", "bone - hard", "egg"},
		{"chou-fleur", "porte-clés"},
		{"big red bus", "old grey owl", "wet black dog"},
	} {
		text := must.Get(wordfile.Text(must.Get(wordfile.Pack(entries))(t)))(t)
		for _, entry := range entries {
			if !strings.Contains(strings.ToLower(text), strings.ToLower(entry)) {
				t.Errorf("%q became %q", entries, text)
			}
		}
	}
}
