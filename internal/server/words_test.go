package server_test

import (
	"net/http"

	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/must"
	"pocketarcade/internal/room"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// winHangman tries each letter on a copy of the game, and so misses only when it must.
func winHangman(c client, session *run.Session) *run.Session {
	for !session.Status().Over {
		state := session.State().(*rules.State)
		var best sim.Input
		least := -1
		for _, letter := range state.List().Alphabet().Letters() {
			trial := state.Copy().(*rules.State)
			if trial.Apply(puzzle.Guess(letter), new(sim.Cues)) != nil {
				continue
			}
			left := trial.Turns()[len(trial.Turns())-1].Possible*2 + trial.MissesMade() - state.MissesMade()
			if least < 0 || left < least {
				best = puzzle.Guess(letter)
				least = left
			}
		}
		must.Do(c, session.Apply(best))
	}
	return session
}

func splitsBoardsByLanguage(c client) {
	ann, bob := c.join("Ann"), c.join("Bob")
	win := func(header run.Header, options string) run.Run {
		header.Options = sim.ParseSettings(options)
		return winHangman(c, must.Get(run.Start(rules.Versions[0], header))(c)).Run()
	}
	ann.post(win(ann.fresh(), "length=14/misses=26/language=ru")).is(http.StatusCreated)
	bob.post(win(bob.fresh(), "length=18/misses=26")).is(http.StatusCreated)
	c.expectBoard("game=hangman&language=ru", "1 Ann")
	c.expectBoard("game=hangman&language=en", "1 Bob")
	c.expectBoard("game=hangman", "1 Bob")
	c.ask("GET /high_scores?game=hangman&language=xx", "").is(http.StatusBadRequest, "language")

	today := run.Header{Player: ann.ID, Origin: run.Daily, ChosenSeed: 22_001}
	c.Boards.Now = run.Day(today.ChosenSeed).Start
	ann.post(win(today, "language=it")).is(http.StatusCreated)
	ann.post(win(today, "language=pt")).is(http.StatusCreated)
	c.expectBoard("game=hangman&daily=today&language=it", "1 Ann")
	c.expectBoard("game=hangman&daily=today", "")
}

func playsInALanguage(s school) {
	teacher := s.join("Teacher")
	code := teacher.host(`{"game":"hangman","options":{"language":"uk","length":15,"misses":26}}`)
	ann := s.sit(s.join("Ann"), code)
	s.startRound(teacher, code)
	session := ann.begin(ann.awaitPhase(room.Playing, 1))
	if got := session.State().(*rules.State).List().Alphabet().Language(); got != "uk" {
		s.Fatalf("the round's words are in %q", got)
	}
	ann.play(1, winHangman(s.client, session))
	ann.awaitPhase(room.Between, 1)
	teacher.do("GET /rooms/"+code+"/report", "").is(http.StatusOK, session.State().(*rules.State).Word())
}
