package hangman_test

import (
	"testing"

	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/match/matchtest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

func TestGoldenPlay(t *testing.T) {
	const byFrequency = "esiarntolcdugpmhbyfvkwzxjq"
	version := rules.Versions[0]
	guess := func(session *run.Session, letters string) *run.Session {
		for i := 0; i < len(letters) && !session.Status().Over; i++ {
			if err := session.Apply(rules.Guess(letters[i])); err != nil {
				t.Fatal(err)
			}
		}
		return session
	}

	fresh := must.Get(run.Start(version, run.Header{Player: [16]byte{1, 2, 3}, Nonce: 1 << 63}))(t)
	gametest.Golden(t, "evil-lost", guess(fresh, "eiasoucrnbdwtlgpmh"))
	gametest.Golden(
		t,
		"daily",
		guess(must.Get(run.Start(version, run.Header{Origin: run.Daily, ChosenSeed: 22_000}))(t), byFrequency),
	)
	gametest.Golden(t, "evil-won", guess(gametest.Start(t, version, 7, "length", "9", "misses", "26"), byFrequency))
	gametest.Golden(
		t,
		"normal-won",
		guess(gametest.Start(t, version, 7, "mode", "normal", "misses", "20"), byFrequency),
	)
	gametest.Golden(t, "unfinished", guess(gametest.Start(t, version, 7, "length", "4", "misses", "9"), "eaio"))
}

// Each of these pins a language's list, as well as its play.
func TestGoldenDailiesOfOtherLanguages(t *testing.T) {
	version := rules.Versions[0]
	for _, code := range version.Languages() {
		if code == "en" {
			continue
		}
		language := sim.Settings{{Key: sim.LanguageKey, Value: code}}
		session := must.Get(run.Start(version, run.Header{Origin: run.Daily, ChosenSeed: 22_000, Options: language}))(t)
		for _, letter := range session.State().(*rules.State).List().Alphabet().Letters() {
			if !session.Status().Over {
				must.Do(t, session.Apply(puzzle.Guess(letter)))
			}
		}
		gametest.Golden(t, "languages/"+code, session)
	}
}

func TestGoldenMatches(t *testing.T) {
	players := matchtest.Robots(sim.Easy, sim.Medium, sim.Hard)
	players[0].Help = 2
	for _, way := range []string{rules.WordDevil, rules.WordSecret} {
		session := matchtest.Start(t, rules.MatchVersions[0], 16, players, rules.OptionWord, way)
		matchtest.Finish(t, session, nil)
		gametest.Golden(t, "match/"+way, session)
	}
}
