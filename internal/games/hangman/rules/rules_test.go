//go:build !lean

package rules_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/must"
	"pocketarcade/internal/sim"
)

func visible(g game) string { return string(must.Get(json.Marshal(g.state.Visible()))(g.t)) }

func TestTheDefaultIsSevenLettersSixMissesAndEvil(t *testing.T) {
	session := gametest.Start(t, rules.Versions[0], 1)
	g := game{session, session.State().(*rules.State), t}
	got := visible(g)
	if got != `{"pattern":"-------","misses_left":6,"guessed":""}` ||
		g.state.Settings() != evil(7, 6) {
		t.Errorf("%s, %+v", got, g.state.Settings())
	}
	splits := func(o sim.Option) bool { return o.SplitsBoards && o.Key != sim.LanguageKey }
	if slices.ContainsFunc(rules.Versions[0].Options, splits) {
		t.Error("an option other than the language splits the boards")
	}
}

func TestAWinShowsTheWordAndScores(t *testing.T) {
	g := start(t, header(1, evil(5, 2), "apple")).guess("pxale")
	want := []sim.Cue{
		{Name: "hit", N: 2},
		{Name: "miss"},
		{Name: "hit", N: 1},
		{Name: "hit", N: 1},
		{Name: "hit", N: 1},
		{Name: "win"},
	}
	if cues := g.TakeCues(); !slices.Equal(cues, want) {
		t.Errorf("cues: %v", cues)
	}
	if got := visible(g); got != `{"pattern":"apple","misses_left":1,"guessed":"pxale","word":"apple"}` {
		t.Error(got)
	}
	if status := g.Status(); !status.Won || !status.Over || status.Score <= 0 || status.Lives != 1 {
		t.Errorf("%+v", status)
	}
}

func TestTheLastMissLosesShowsTheWordAndScoresNothing(t *testing.T) {
	g := start(t, header(1, evil(5, 2), "apple")).guess("pxy")
	if cues := g.TakeCues(); !slices.Equal(cues[1:], []sim.Cue{{Name: "miss"}, {Name: "miss"}, {Name: "game-over"}}) {
		t.Errorf("cues: %v", cues)
	}
	got := visible(g)
	if got != `{"pattern":"-pp--","misses_left":0,"guessed":"pxy","word":"apple"}` ||
		g.Status() != (sim.Status{Over: true}) {
		t.Errorf("%s, %+v", got, g.Status())
	}
}

func TestAGuessIsOneLetterInAnyCaseOrARefusalThatSaysWhy(t *testing.T) {
	for _, text := range []string{"e", "E", " é ", "E\u0301"} {
		g := start(t, header(1, evil(5, 2), "apple"))
		if err := g.command(text); g.state.Guessed() != "e" || err != nil {
			t.Errorf("%q gives %q, %v", text, g.state.Guessed(), err)
		}
	}
	for text, want := range map[string]string{
		" ": "type a letter first", "ab": "guess just one letter at a time", "7": "7 is a number, not a letter",
		"?": "'?' is not a letter from A to Z", "ж": "'ж' is not a letter from A to Z", "ß": "'ß' is not a letter from A to Z",
	} {
		if err := start(t, header(1, evil(5, 2), "apple")).command(text); err == nil || err.Error() != want {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestARefusedInputCostsNothingAndNeedsNoThought(t *testing.T) {
	g, twin := start(t, header(1, evil(7, 6))).guess("e"), start(t, header(1, evil(7, 6))).guess("e")
	g.TakeCues()
	err := g.Apply(rules.Guess('e'))
	if err == nil || err.Error() != "you have already guessed E" || !g.state.Think(rules.Guess('e')) {
		t.Errorf("a repeat gives %v", err)
	}
	for _, in := range []sim.Input{{Op: 1}, {A: -1}, {A: 26}, {A: 256}, {B: -1}, {A: 1, B: 'é'}} {
		if err := g.Apply(in); !errors.Is(err, sim.ErrUnknownInput) || !g.state.Think(in) {
			t.Errorf("%v gives %v", in, err)
		}
	}
	if !reflect.DeepEqual(g.state, twin.state) || len(g.TakeCues()) > 0 {
		t.Error("a refusal changed something")
	}
}

func TestNormalPlayKeepsToOneWordWhateverIsGuessed(t *testing.T) {
	h := header(5, rules.Settings{Length: 7, Misses: 6})
	word := start(t, h).guess("zqxjkvwyfbhmpgudclotnraise").state.Word()
	letters := []byte(word)
	slices.Sort(letters)
	if g := start(t, h).guess(string(slices.Compact(letters))); !g.Status().Won || g.state.MissesMade() > 0 {
		t.Errorf("spelling %q gave %s", word, visible(g))
	}
}

func TestHarderWinsScoreMoreAndNoneIsNegative(t *testing.T) {
	score := func(word string, misses, made int, isEvil bool) int {
		settings := rules.Settings{Length: len(word), Misses: misses, Evil: isEvil}
		return start(t, header(1, settings, word)).guess("bcdefghijklmnopqrstuvwxyz"[:made] + "a").Status().Score
	}
	base := score("aaaaaaa", 6, 2, true)
	for name, easier := range map[string]int{
		"more misses allowed": score("aaaaaaa", 7, 2, true),
		"more misses made":    score("aaaaaaa", 6, 3, true),
		"normal":              score("aaaaaaa", 6, 2, false),
		"an easier length":    score("aaaaaaaaaaaa", 6, 2, true),
		"the poorest win":     score(strings.Repeat("a", 19), 26, 25, false),
	} {
		if easier <= 0 || easier >= base {
			t.Errorf("%s scores %d, against %d", name, easier, base)
		}
	}
}

func TestAccentsAreGuessedByTheirBaseLetterAndShownAsWritten(t *testing.T) {
	g := start(t, header(1, evil(5, 6), "crème", "pêche")).guess("e")
	if pattern := g.state.Pattern(); pattern != "--è-e" && pattern != "-ê--e" {
		t.Errorf("pattern %s", pattern)
	}
}

func TestAnAccentIsNotShownWhileItCouldBeTakenBack(t *testing.T) {
	g := start(t, header(1, evil(5, 6), "crème", "crêpe")).guess("e")
	if pattern := g.state.Pattern(); pattern != "--e-e" {
		t.Errorf("with both words possible: %s", pattern)
	}
	if pattern := g.guess("m").state.Pattern(); pattern != "--ê-e" {
		t.Errorf("with one word left: %s", pattern)
	}
}
