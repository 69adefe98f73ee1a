package decency

import (
	"os"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/must"
	"pocketarcade/internal/tooltest"
)

func TestEachLanguageHasABlockList(t *testing.T) {
	for _, language := range msg.Languages() {
		_, found := WordJudge(language.Code)
		if !found && language.Code != msg.EnglishCode {
			t.Errorf("%s has none", language.Name)
		}
	}
}

func TestBracesAndStarsStandForInflections(t *testing.T) {
	p := newPatterns(expand([]string{"{re,}gat{o,as}", "perr*", "*ito", "*zz*"}))
	for word, want := range map[string]bool{
		"gato": true, "regatas": true, "gata": false, "gatos": false,
		"perros": true, "aperr": false, "pito": true, "pitos": false, "pizza": true,
	} {
		if p.match(word) != want {
			t.Errorf("%q: want %v", word, want)
		}
	}
}

func TestOtherLanguagesInsultsAreRefusedAsNames(t *testing.T) {
	for kind, names := range map[string]string{
		"es":        "Puta, gilipollas, Hijo de puta, cabrones, MARICÓN, coño",
		"pt":        "caralhos, Buceta, viadinho, filho da puta",
		"fr":        "Connard, enculés, encule, salope99",
		"de":        "Arschloch, Hurensohn, Scheißkerl, SCHEISSE, Fotzen",
		"it":        "vaffanculo, Stronzi, cazzo, PorcoDio",
		"pl":        "Kurwa, skurwysyn, chujek, spierdalaj",
		"tr":        "orospu çocuğu, SİKTİR, piç, amcık, şerefsiz, serefsiz",
		"ru":        "хуй, Пиздец, сука, долбоёб, мудаки, blyat",
		"uk":        "підарас, Курва, довбойоб, хуйло",
		"disguised": "pUtA, SoyPuta, p u t a, puuuta, m13rd4, kurw@, xyй, cyka, п и з д а, ｐｕｔａ, ku\u200brwa, merde2015",
	} {
		for name := range strings.SplitSeq(names, ", ") {
			if FitName(name) {
				t.Errorf("%s: %q passes", kind, name)
			}
		}
	}
}

func TestWhatIsRudeInOnlyOneLanguagePassesAsAName(t *testing.T) {
	const names = "Concha, Pinto, Paula con Ana, Bite Size, Pic, Got It, Cono, Mist, Troy, Fica, Pau, Sık, Херсон, Глеб, Себастьян"
	for name := range strings.SplitSeq(names, ", ") {
		if !FitName(name) {
			t.Errorf("%q is refused", name)
		}
	}
}

func TestFewWordsOfAnyLanguageAreRefusedAsNames(t *testing.T) {
	for code := range languageLists() {
		list := must.Get(os.ReadFile("../games/hangman/rules/lists/v1/" + code + ".words"))(t)
		const headingLines, lengths = 3, 45
		lines := strings.Split(string(list), "\n")[headingLines:][:lengths]
		words := strings.Fields(strings.Join(lines, " "))
		if !tooltest.Soak {
			// Short words are the likeliest to be rude in another language.
			words = slices.Clip(words[:1000])
		}
		t.Run(code, func(t *testing.T) { expectFewRefused(t, words, FitName, 400) })
	}
}
