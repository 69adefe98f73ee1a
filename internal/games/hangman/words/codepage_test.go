package words_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"

	"pocketarcade/internal/must"
)

func TestACodePageIsReadRightlyOrRefused(t *testing.T) {
	for _, c := range []struct {
		page     encoding.Encoding
		list     string
		mustRead bool
	}{
		{charmap.Windows1252, "élève|fenêtre|cœur|garçon|forêt", true},
		{charmap.Windows1252, "niño|año|señal", true},
		{charmap.Windows1252, "Käse|Tür|Straße", true},
		{charmap.Windows1252, "coração|avô|irmã", true},
		{charmap.Windows1252, "café|piñata|naïve|cat", true},
		{charmap.Windows1251, "молоко|дорога|ворона|погода|сорока", true},
		{charmap.Windows1251, "їжак|ґанок|сім", false},
		{charmap.Windows1251, "дом", false},
		{charmap.Windows1250, "ręka|dzień|kot", false},
		{charmap.Windows1250, "żaba|mąka|łyżka", false},
		{charmap.Windows1250, "kočka|řeka|město", false},
		{charmap.Windows1254, "ağaç|kuş|balık|göz", false},
		{charmap.Windows1254, "kapı|balık", false},
		{charmap.Windows1254, "tırnaksızlığına|pinti", false},
		{charmap.Windows1250, "plandeka|obkrajać", false},
		{charmap.Windows1253, "γάτα|σκύλος|νερό", false},
		{charmap.Windows1255, "חתול|כלב|מים", false},
		{charmap.Windows1257, "ąžuolas|šuo|katė", false},
		{charmap.KOI8R, "молоко|дорога|ворона", false},
		{charmap.CodePage866, "молоко|дорога|ворона", false},
		{charmap.CodePage850, "élève|fenêtre|garçon", false},
		{charmap.Macintosh, "élève|fenêtre|garçon", false},
		{japanese.ShiftJIS, "ねこ|いぬ|さかな", false},
	} {
		data := must.Get(c.page.NewEncoder().String(strings.ReplaceAll(c.list, "|", "\r\n")))(t)
		reading, err := read([]byte(data))
		isRefused := err != nil && strings.Contains(err.Error(), "save it as UTF-8")
		if brief(reading) != c.list && (c.mustRead || !isRefused) {
			t.Errorf("%s in %v gives %q, %v", c.list, c.page, brief(reading), err)
		}
	}
}
