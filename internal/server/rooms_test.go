package server_test

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pocketarcade/internal/games/gameboi/gameboitest"
	gameboi "pocketarcade/internal/games/gameboi/rules"
	hangman "pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/hangman/rules/practise"
	"pocketarcade/internal/games/snake/snaketest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/room"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/servertest"
)

func TestRooms(t *testing.T) {
	servertest.OnBoth(t, func(t *testing.T, newDatabase servertest.NewDatabase) {
		for name, test := range map[string]func(school){
			"a lesson ends in a report of who missed what": givesALesson,
			"the server's clock bounds a run":              keepsTime,
			"luck counts for nothing, and time only ties":  ranksAnswersFirst,
			"a room outlives its server and is backed up":  survivesARestart,
			"two instances serve one room":                 sharesARoom,
			"the host renames, removes, locks and hides":   obeysTheHost,
			"a forgotten player gets their seat back":      givesASeatBack,
			"each player does homework in their own time":  setsHomework,
			"bans and deletions reach a room":              forgetsPlayers,
			"a round is played on a language's words":      playsInALanguage,
			"a report has no words while one can answer":   holdsTheReportBack,
			"no word of a host's list comes twice":         repeatsNoWord,
			"rooms are limited, and idle ones end":         limitsRooms,
		} {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				test(startSchool(t, newDatabase(t)))
			})
		}
	})
}

const (
	spellingRoom = `{"game":"hangman","options":{"mode":"practise","misses":2},"words":["cat","necessary"]}`
	sumsRoom     = `{"game":"gameboi","options":{"mode":"sums","count":3},"rounds":2,"seconds":60}`
)

// expectStandings takes lines such as "1 Ann 200", with commas between them.
func (p player) expectStandings(code, want string) {
	p.Helper()
	var lines []string
	for _, s := range decode[struct{ Players []score }](p.do("GET /rooms/"+code+".json", "").is(http.StatusOK)).Players {
		lines = append(lines, fmt.Sprint(s.Rank, " ", s.Name, " ", s.Score))
	}
	if got := strings.Join(lines, ", "); got != want {
		p.Fatalf("the standings are %q, want %q", got, want)
	}
}

func (s school) startRound(host player, code string) {
	s.Helper()
	host.do("POST /rooms/"+code+"/rounds", "").is(http.StatusCreated)
	s.wait(room.Countdown)
}

// spell plays Practise to its end, and always misses one word.
func spell(session *run.Session, missed string) *run.Session {
	for !session.Status().Over {
		puzzle := session.State().(*practise.State).Puzzle()
		letters := puzzle.Entry().Word
		if letters == missed {
			letters = "qz"
		}
		asked := session.State().(*practise.State).Number()
		for _, letter := range []byte(letters) {
			if session.State().(*practise.State).Number() == asked {
				_ = session.Apply(hangman.Guess(letter)) // A letter may have been guessed already.
			}
		}
	}
	return session
}

// answerSums gives some more right answers.
func answerSums(t testing.TB, session *run.Session, count int) *run.Session {
	for range count {
		must.Do(t, session.Apply(gameboi.Answer(session.State().(*gameboi.Sums).Maths.Question().Answer)))
	}
	return session
}

func givesALesson(s school) {
	teacher := s.join("Teacher")
	code := teacher.host(spellingRoom)
	screen := s.watch(teacher, code)
	ann := s.sit(s.join("Ann"), code)
	formula := s.sit(s.join("=1+1"), code)
	rude := s.knock(s.join("Cy"), code, room.Hello{Name: "shithead", Plays: true})
	kindName := rude.await("they are in", func(seen room.Snapshot) bool { return seen.You.Seat != 0 }).You.Name
	if strings.Contains(kindName, "shit") {
		s.Errorf("a rude name became %q", kindName)
	}
	screen.send(&room.Command{Verb: room.StartRound})
	screen.send(&room.Command{Verb: room.StartRound})
	round := ann.awaitPhase(room.Playing, 1)
	must.Do(s, screen.socket.CloseNow())
	s.wait(room.Countdown)

	ann.play(1, spell(ann.begin(round), ""))
	formula.play(1, spell(formula.begin(round), "necessary"))
	teacher.do("GET /rooms/"+code+"/report", "").is(http.StatusOK, `"questions":[]`)
	late := s.sit(s.join("Ann"), code)
	late.play(1, spell(late.begin(round), "necessary"))
	screen = s.watch(teacher, code)
	rude.play(1, spell(rude.begin(round), "cat"))
	screen.awaitPhase(room.Between, 1)
	ann.expectStandings(code, "1 Ann 200, 2 =1+1 100, 3 Ann 2 100, 4 "+kindName+" 100")
	for _, g := range []*guest{screen, ann, late} {
		g.await("nobody has been sent an answer", func(room.Snapshot) bool { return len(g.watched) == 0 })
	}

	screen.send(&room.Command{Verb: room.EndRoom})
	ann.awaitPhase(room.Ended, 1)
	teacher.do("GET /rooms/"+code+"/report", "").
		is(http.StatusOK, `"questions":[{"asked":4,"missed_by":["=1+1","Ann 2"],"text":"necessary"}`)
	sheet := teacher.do("GET /rooms/"+code+"/results.csv", "").is(http.StatusOK).body
	rows := must.Get(csv.NewReader(strings.NewReader(sheet)).ReadAll())(s)
	if fmt.Sprint(rows[2]) != "[2 '=1+1  100 100 2 1 necessary]" || rows[7][3] != "'=1+1, Ann 2" {
		s.Errorf("the sheet is %q", rows)
	}
	for _, line := range []string{"GET %s/report", "GET %s/results.csv", "POST %s/rounds", "DELETE %s", "PUT %s/lists"} {
		ann.do(fmt.Sprintf(line, "/rooms/"+code), "").is(http.StatusForbidden)
		s.ask(fmt.Sprintf(line, "/rooms/"+code), "").is(http.StatusUnauthorized)
	}
	stranger := s.join("Stranger")
	stranger.do("GET /rooms/"+code+".json", "").is(http.StatusForbidden)
	stranger.do("GET /rooms/"+code+"/lists/"+round.Content, "").is(http.StatusForbidden)
	teacher.do("GET /rooms", "").is(http.StatusOK, code, `"phase":"ended"`, `"players":4`)
}

func keepsTime(s school) {
	teacher := s.join("Teacher")
	code := teacher.host(`{"game":"snake","seconds":100}`)
	screen := s.watch(teacher, code)
	ann := s.sit(s.join("Ann"), code)
	bob := s.sit(s.join("Bob"), code)
	cy := s.sit(s.join("Cy"), code)
	dee := s.sit(s.join("Dee"), code)
	s.startRound(teacher, code)
	round := ann.awaitPhase(room.Playing, 1)
	session := ann.begin(round)
	new(snaketest.Pilot).ClearLevels(session, 1)
	moves := session.Run().Moves

	ann.stream(1, session, s.now())
	ann.awaitRefusal(room.BadMoves)
	s.wait(time.Minute)
	ann.send(&room.Moves{Round: 1, From: 1, Moves: moves[1:], At: s.now()})
	ann.awaitRefusal(room.BadMoves)
	ann.play(1, session)
	for _, g := range []*guest{screen, bob} {
		g.soon("Ann's run is shown", func(room.Snapshot) bool { return slices.Equal(g.watched[1], moves) })
	}

	// Bob's phone was asleep, Cy's for too long, and Dee paused and played after the end.
	s.wait(100 * time.Second)
	bob = s.sit(bob.player, code)
	bob.awaitPhase(room.Between, 1)
	bob.stream(1, session, round.EndsAt-1)
	bob.soon("the moves count", func(seen room.Snapshot) bool { return seen.Stored == len(moves) })
	dee.stream(1, session, s.now())
	dee.send(&room.Moves{Round: 2})
	dee.awaitRefusal(room.BadMoves)
	s.wait(time.Minute)
	cy.stream(1, session, round.EndsAt-1)
	cy.awaitRefusal(room.BadMoves)
	teacher.expectStandings(code, fmt.Sprintf("1 Ann %d, 1 Bob %[1]d, 3 Cy 0, 3 Dee 0", session.Status().Score))
}

func ranksAnswersFirst(s school) {
	teacher := s.join("Teacher")
	code := teacher.host(`{"game":"gameboi"}`)
	quick := s.sit(s.join("Quick"), code)
	slow := s.sit(teacher, code)
	hasty := s.sit(s.join("Hasty"), code)
	s.startRound(teacher, code)
	round := quick.awaitPhase(room.Playing, 1)
	finish := func(g *guest, stage string) {
		session := g.begin(round)
		must.Do(s, gameboitest.PlayTo(session, stage, false))
		g.play(1, session)
	}
	finish(hasty, gameboi.StageWheel)
	finish(quick, gameboi.StageDuel)
	finish(slow, gameboi.StageDone)
	teacher.expectStandings(code, "1 Quick 14, 2 Teacher 14, 3 Hasty 10")

	// A round for fun leaves the totals alone.
	slow.send(&room.Command{Verb: room.EndRound, Round: 1})
	slow.configure(func(settings *room.Settings) { settings.Next = room.Plan{Game: "hangman", ForFun: true} })
	slow.send(&room.Command{Verb: room.StartRound, Round: 1})
	session := hasty.begin(hasty.awaitPhase(room.Playing, 2))
	s.wait(room.Countdown)
	servertest.Guess(s, session)
	hasty.play(2, session)
	hasty.await("the game is over", func(seen room.Snapshot) bool { return seen.You.IsFinished && seen.You.Of == 7 })
	teacher.expectStandings(code, "1 Quick 14, 2 Teacher 14, 3 Hasty 10")
}

func survivesARestart(s school) {
	teacher := s.join("Teacher")
	code := teacher.host(sumsRoom)
	ann := s.sit(s.join("Ann"), code)
	s.startRound(teacher, code)
	ann.play(1, answerSums(s, ann.begin(ann.awaitPhase(room.Playing, 1)), 3))
	ann.awaitPhase(room.Between, 1)
	s.wait(time.Minute) // The first round is folded out of the journal, and the second is not.
	s.startRound(teacher, code)
	session := answerSums(s, ann.begin(ann.awaitPhase(room.Playing, 2)), 1)
	ann.play(2, session)
	s.CloseRooms()

	backup := filepath.Join(s.TempDir(), "backup.db")
	must.Do(s, s.Boards.BackUp(s.Context(), backup))
	restored := s
	restored.source = servertest.NewSQLite(s)
	must.Do(s, boards.Load(s.Context(), backup, restored.source))
	for _, after := range []school{s.another(), restored.another()} {
		back := after.sit(ann.at(after), code)
		back.await("they have their run", func(seen room.Snapshot) bool {
			return seen.Stored == 1 && slices.Equal(back.watched[1], session.Run().Moves)
		})
		back.play(2, answerSums(s, back.begin(back.awaitPhase(room.Playing, 2)), 3))
		back.expectStandings(code, "1 Ann 6")
	}
}

// at returns the player as a client of another instance.
func (p player) at(s school) player {
	p.client = s.client
	return p
}

func sharesARoom(s school) {
	second := s.another()
	teacher := s.join("Teacher")
	code := teacher.host(sumsRoom)
	screen := second.watch(teacher, code)
	ann := s.sit(s.join("Ann"), code)
	bob := s.sit(s.join("Bob"), code)
	screen.send(&room.Command{Verb: room.StartRound})
	session := ann.begin(ann.awaitPhase(room.Playing, 1))
	s.wait(room.Countdown)
	ann.play(1, answerSums(s, session, 1))
	screen.await("the points are shown", func(seen room.Snapshot) bool {
		return seen.Present == 2 && seen.Members[0].Total == 1
	})

	moved := second.sit(ann.player, code)
	ann.awaitRefusal(room.OpenedElsewhere)
	moved.play(1, answerSums(s, session, 2))
	teacher.expectStandings(code, "1 Ann 3, 2 Bob 0")

	// The round waits only so long for a player who has gone.
	must.Do(s, bob.socket.CloseNow())
	screen.await("Bob is away", func(seen room.Snapshot) bool { return seen.Members[1].IsAway })
	s.CloseRooms()
	s.wait(21 * time.Second)
	screen.awaitPhase(room.Between, 1)
}

func setsHomework(s school) {
	teacher := s.join("Teacher")
	code := teacher.host(sumsRoom)
	screen := s.watch(teacher, code)
	screen.configure(func(settings *room.Settings) { settings.Due = s.now() - 1 })
	screen.awaitRefusal(room.BadCommand)
	const week = 7 * 24 * time.Hour
	screen.configure(func(settings *room.Settings) { settings.Due = s.now() + room.Moment(week.Milliseconds()) })
	screen.await("it is homework", func(seen room.Snapshot) bool { return seen.Settings.Due != 0 })

	ann := s.sit(s.join("Ann"), code)
	for number := 1; number <= 2; number++ {
		ann.send(&room.Command{Verb: room.StartRound, Round: number - 1})
		session := ann.begin(ann.awaitPhase(room.Playing, number))
		s.wait(room.Countdown)
		ann.play(number, answerSums(s, session, 3))
	}
	ann.awaitPhase(room.Ended, 2)

	s.wait(week / 2)
	bob := s.sit(s.join("Bob"), code)
	bob.awaitPhase(room.Lobby, 0)
	bob.send(&room.Command{Verb: room.StartRound})
	session := bob.begin(bob.awaitPhase(room.Playing, 1))
	s.wait(room.Countdown)
	bob.play(1, answerSums(s, session, 1))
	s.wait(time.Minute)
	bob.awaitPhase(room.Between, 1)
	bob.stream(1, answerSums(s, session, 1), s.now())
	bob.awaitRefusal(room.BadMoves)
	s.wait(week / 2)
	bob.awaitPhase(room.Ended, 1)
	teacher.expectStandings(code, "1 Ann 6, 2 Bob 1")
}
