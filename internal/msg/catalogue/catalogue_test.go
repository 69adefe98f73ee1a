package catalogue_test

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/msg/catalogue"
	"pocketarcade/internal/msg/languages"
	"pocketarcade/internal/must"
)

func TestEveryMessageIsWellWrittenAndSurvivesItsFileAndThePseudoLanguage(t *testing.T) {
	english := must.Get(catalogue.English())(t)
	for _, key := range []string{"gems_one", "snake.name.needle", "browser.temporary", "download.in-home"} {
		if english[key] == "" {
			t.Errorf("%s is missing", key)
		}
	}
	if !maps.Equal(must.Get(languages.Read(msg.EnglishCode))(t), english) {
		t.Error("en.json is not what the source has: run make catalogue")
	}
	if !maps.Equal(must.Get(catalogue.Decode(english.Encode()))(t), english) {
		t.Error("the file does not read back as it was written")
	}
	for key, text := range english.Pseudo() {
		if catalogue.FromPseudo(text) != english[key] ||
			!slices.Equal(msg.Placeholders(text), msg.Placeholders(english[key])) {
			t.Errorf("%q became %q", english[key], text)
		}
	}
}

func TestTheFileIsFlatWithPluralSuffixesAndDoubleBraces(t *testing.T) {
	const want = `{
  "good.browser": "Reload",
  "good.days_one": "day",
  "good.days_other": "days",
  "good.error": "it broke",
  "good.gems_one": "a gem",
  "good.gems_other": "{{count}} gems",
  "good.joined": "One, two",
  "good.later": "Level {{level}}",
  "good.page": "{{name}} is here",
  "good.twice": "{{name}} & {{name}}"
}
`
	got := must.Get(catalogue.Extract("./testdata/good"))(t).Encode()
	if string(got) != want {
		t.Errorf("it wrote\n%s", got)
	}
}

func TestEachFaultIsReportedAtItsLine(t *testing.T) {
	_, err := catalogue.Extract("./testdata/bad")
	faults := strings.Split(fmt.Sprint(err), "\n")
	source := must.Get(os.ReadFile("testdata/bad/bad.go"))(t)
	for i, line := range strings.Split(string(source), "\n") {
		_, complaint, isFaulty := strings.Cut(line, " // ")
		if !isFaulty {
			continue
		}
		found := slices.IndexFunc(faults, func(fault string) bool {
			return strings.Contains(fault, fmt.Sprintf("bad.go:%d:", i+1)) && strings.Contains(fault, complaint)
		})
		if found < 0 {
			t.Fatalf("line %d should be told %q, among:\n%v", i+1, complaint, err)
		}
		faults = slices.Delete(faults, found, found+1)
	}
	if len(faults) > 0 {
		t.Errorf("it also reported %q", faults)
	}
}

func TestPolishHasItsOwnPluralsAndWordOrder(t *testing.T) {
	const file = `{
		"gems_one": "{{count}} klejnot",
		"gems_few": "{{count}} klejnoty",
		"gems_many": "{{count}} klejnotów",
		"beat": "{{loser}} przegrywa, wygrywa {{winner}}",
		"lives_one": ""
	}`
	polish := must.Get(catalogue.Decode([]byte(file)))(t).Language("pl")
	for want, m := range map[string]msg.Message{
		"0 klejnotów":                msg.Gems(0),
		"1 klejnot":                  msg.Gems(1),
		"2 klejnoty":                 msg.Gems(2),
		"-2 klejnoty":                msg.Gems(-2),
		"5 klejnotów":                msg.Gems(5),
		"12 klejnotów":               msg.Gems(12),
		"21 klejnotów":               msg.Gems(21),
		"22 klejnoty":                msg.Gems(22),
		"Bob przegrywa, wygrywa Ann": msg.New("beat", "{winner} beat {loser}", "Ann", "Bob"),
		"1 life":                     msg.Lives(1),
	} {
		if got := polish.Format(m); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestANestedFileIsRefused(t *testing.T) {
	_, err := catalogue.Decode([]byte(`{"snake": {"title": "Wąż"}}`))
	if err == nil {
		t.Error("its texts were dropped without a word")
	}
}
