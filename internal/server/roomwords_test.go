package server_test

import (
	"net/http"
	"strings"
	"time"

	hangman "pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/must"
	"pocketarcade/internal/room"
)

func holdsTheReportBack(s school) {
	teacher := s.join("Teacher")
	code := teacher.host(spellingRoom)
	expectHeldBack := func() {
		s.Helper()
		teacher.do("GET /rooms/"+code+"/report", "").
			is(http.StatusOK, `"held_back":true`, `"missed":[]`, `"questions":[]`)
		sheet := teacher.do("GET /rooms/"+code+"/results.csv", "").is(http.StatusOK, "can still answer").body
		if strings.Contains(sheet, "necessary") {
			s.Errorf("the sheet is %q", sheet)
		}
	}
	screen := s.watch(teacher, code)
	ann := s.sit(s.join("Ann"), code)
	bob := s.sit(s.join("Bob"), code)
	s.startRound(teacher, code)
	ann.play(1, spell(ann.begin(ann.awaitPhase(room.Playing, 1)), "necessary"))

	// The round does not wait for Bob, but he is playing on.
	must.Do(s, bob.socket.CloseNow())
	screen.await("Bob is away", func(seen room.Snapshot) bool { return seen.Members[1].IsAway })
	s.wait(21 * time.Second)
	screen.awaitPhase(room.Between, 1)
	expectHeldBack()
	s.wait(3 * time.Minute)
	teacher.do("GET /rooms/"+code+"/report", "").is(http.StatusOK, `"held_back":false`, `"text":"necessary"`)

	// The second round asks for the words of the first.
	s.startRound(teacher, code)
	expectHeldBack()
}

func repeatsNoWord(s school) {
	const twoWords = `{"game":"hangman","options":{"misses":1},"words":["cat","necessary"],"rounds":2}`
	teacher := s.join("Teacher")
	for _, isHomework := range []bool{false, true} {
		code := teacher.host(twoWords)
		starter := s.watch(teacher, code)
		ann := s.sit(s.join("Ann"), code)
		if isHomework {
			starter.configure(func(settings *room.Settings) { settings.Due = s.now() + 3_600_000 })
			ann.await("it is homework", func(seen room.Snapshot) bool { return seen.Settings.Due != 0 })
			starter = ann
		}
		for number := 1; number <= 2; number++ {
			starter.send(&room.Command{Verb: room.StartRound, Round: number - 1})
			session := ann.begin(ann.awaitPhase(room.Playing, number))
			s.wait(room.Countdown)
			must.Do(s, session.Apply(hangman.Guess('z')))
			ann.play(number, session)
		}
		teacher.do("GET /rooms/"+code+"/report", "").is(http.StatusOK, `"missed":["necessary","cat"]`)
	}
}
