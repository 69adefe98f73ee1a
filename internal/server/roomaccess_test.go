package server_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"pocketarcade/internal/must"
	"pocketarcade/internal/room"
	"pocketarcade/internal/server"
	"pocketarcade/internal/server/servertest"
)

func obeysTheHost(s school) {
	teacher := s.join("Teacher")
	code := teacher.host(sumsRoom)
	screen := s.watch(teacher, code)
	ann := s.sit(s.join("Ann"), code)
	bob := s.sit(s.join("Bob"), code)
	cy := s.sit(s.join("Cy"), code)
	dee := s.sit(s.join("Dee"), code)
	ann.send(&room.Command{Verb: room.Remove, Seat: 2})
	ann.awaitRefusal(room.BadCommand)
	for _, bad := range []string{"", "bob", "shithead"} {
		screen.send(&room.Command{Verb: room.Rename, Seat: 1, Name: bad})
		screen.awaitRefusal(room.BadName)
	}
	screen.configure(func(settings *room.Settings) { settings.Next.Content = "abc" })
	screen.awaitRefusal(room.BadCommand)
	screen.send(&room.Command{Verb: room.Rename, Seat: 1, Name: "Annabel"})
	screen.send(&room.Command{Verb: room.Remove, Seat: 4})
	dee.awaitRefusal(room.Removed)
	s.knock(dee.player, code, room.Hello{Plays: true}).awaitRefusal(room.Removed)
	teacher.expectStandings(code, "1 Annabel 0, 1 Bob 0, 1 Cy 0")

	screen.configure(func(settings *room.Settings) {
		settings.Locked = true
		settings.HideNames = true
		settings.Teams = 2
	})
	screen.await("it is locked", func(seen room.Snapshot) bool { return seen.Settings.Locked })
	s.knock(s.join("Eve"), code, room.Hello{Plays: true}).awaitRefusal(room.RoomLocked)
	bob = s.sit(bob.player, code)
	if strings.Contains(bob.do("GET /rooms/"+code, "").is(http.StatusOK).body, "Annabel") {
		s.Error("a hidden name is shown")
	}
	teacher.do("GET /rooms/"+code+"/report", "").is(http.StatusOK, "Annabel")

	// Bob is alone against two, so his points count twice for his team.
	s.startRound(teacher, code)
	for _, g := range []*guest{ann, bob, cy} {
		g.play(1, answerSums(s, g.begin(g.awaitPhase(room.Playing, 1)), 2))
	}
	teacher.do("GET /rooms/"+code, "").is(http.StatusOK, `"team_totals":[4,4]`)
}

func givesASeatBack(s school) {
	teacher := s.join("Teacher")
	code := teacher.host(sumsRoom)
	screen := s.watch(teacher, code)
	ann := s.sit(s.join("Ann"), code)
	s.sit(s.join("Bob"), code)
	s.startRound(teacher, code)
	ann.play(1, answerSums(s, ann.begin(ann.awaitPhase(room.Playing, 1)), 2))
	must.Do(s, ann.socket.CloseNow())

	again := s.sit(s.join("Otter"), code)
	again.soon("Ann's seat is offered", func(seen room.Snapshot) bool { return len(seen.Claimable) == 1 })
	again.send(&room.Command{Verb: room.Claim, Seat: 2})
	again.awaitRefusal(room.BadCommand)
	again.send(&room.Command{Verb: room.Claim, Seat: 1})
	again.send(&room.Command{Verb: room.AllowClaim, Seat: 3})
	again.awaitRefusal(room.BadCommand)
	screen.await("the host is asked", func(seen room.Snapshot) bool { return seen.Members[2].Claims == 1 })
	screen.send(&room.Command{Verb: room.AllowClaim, Seat: 3})
	again.await("the link ends", func(room.Snapshot) bool { return again.isClosed })
	again = s.sit(again.player, code)
	again.play(1, answerSums(s, again.begin(again.awaitPhase(room.Playing, 1)), 3))
	s.CloseRooms()
	teacher.at(s.another()).expectStandings(code, "1 Ann 3, 2 Bob 0")
}

func forgetsPlayers(s school) {
	teacher := s.join("Teacher")
	code := teacher.host(spellingRoom)
	ann := s.sit(s.join("Ann"), code)
	bob := s.sit(s.join("Bob"), code)
	cy := s.sit(s.join("Cy"), code)
	s.startRound(teacher, code)
	ann.play(1, spell(ann.begin(ann.awaitPhase(room.Playing, 1)), ""))

	banned := must.Get(s.Boards.Player(s.Context(), bob.ID.String()))(s)
	must.Do(s, s.Boards.SetBanned(s.Context(), banned.Number, true))
	bob.awaitRefusal(room.Removed)
	s.knock(bob.player, code, room.Hello{Plays: true}).awaitRefusal(room.Removed)
	bob.do("POST /rooms", sumsRoom).is(http.StatusForbidden)
	ann.do("DELETE /players/"+ann.ID.String(), "").is(http.StatusNoContent)
	teacher.expectStandings(code, "1 Cy 0")
	s.knock(ann.player, code, room.Hello{Plays: true}).awaitRefusal(room.BadToken)
	teacher.at(s.another()).expectStandings(code, "1 Cy 0")

	teacher.do("DELETE /players/"+teacher.ID.String(), "").is(http.StatusNoContent)
	cy.awaitRefusal(room.NoSuchRoom)
	s.ask("GET /rooms/"+code+"/about", "").is(http.StatusNotFound)
}

func limitsRooms(s school) {
	teacher := s.join("Teacher")
	for body, field := range map[string]string{
		`{}`:                     "game",
		`{"game":"snake-match"}`: "game",
		`{"game":"snake","options":{"mode":"x"}}`:   "options",
		`{"game":"snake","words":["cat"]}`:          "words",
		`{"game":"hangman","words":[]}`:             "words",
		`{"game":"hangman","words":[1]}`:            "words",
		`{"game":"snake","rounds":-1}`:              "rounds",
		`{"game":"snake","rounds":21}`:              "room",
		`{"game":"snake","seconds":9999,"teams":9}`: "room",
	} {
		teacher.do("POST /rooms", body).is(http.StatusUnprocessableEntity, `{"`+field+`":`)
	}
	code := teacher.host(`{"game":"hangman"}`)
	screen := s.watch(teacher, code)
	hash := decode[struct{ Hash string }](teacher.do("PUT /rooms/"+code+"/lists", `{"packed":"anVuaw=="}`)).Hash
	teacher.do("GET /rooms/"+code+"/lists/"+hash, "").is(http.StatusOK, "junk")
	screen.configure(func(settings *room.Settings) { settings.Next.Content = hash })
	screen.awaitRefusal(room.BadCommand)
	s.knock(s.join("Bot"), code, room.Hello{Plays: true, Scripted: true}).awaitRefusal(room.NoScripts)

	for range 19 {
		teacher.host(sumsRoom)
	}
	teacher.do("POST /rooms", sumsRoom).is(http.StatusConflict, "20 rooms")
	s.wait(4 * time.Hour)
	screen.awaitPhase(room.Ended, 0)
	s.knock(s.join("Ann"), code, room.Hello{Plays: true}).awaitRefusal(room.NoSuchRoom)
	teacher.do("POST /rooms/"+code+"/rounds", "").is(http.StatusConflict, "ended")
	teacher.host(sumsRoom)
	teacher.do("GET /rooms/"+code+"/results.csv", "").is(http.StatusOK)
	teacher.do("DELETE /rooms/"+code, "").is(http.StatusNoContent)
	screen.awaitRefusal(room.NoSuchRoom)
	s.ask("GET /metrics", "").is(http.StatusOK, "arcade_room_connections", "arcade_rooms")
}

func TestGuessingCodesIsLimitedButAClassGetsIn(t *testing.T) {
	elsewhere := startSchool(t, servertest.NewSQLite(t))
	teacher := elsewhere.join("Teacher")
	ours := teacher.host(sumsRoom)
	theirs := teacher.host(sumsRoom)
	s := elsewhere.another(func(config *server.Config) { config.RateLimit = server.UsualRateLimit })

	typed := strings.NewReplacer("0", "O", "1", "l", "5", "s").Replace(ours[:3] + "-" + ours[3:])
	s.ask("GET /rooms/"+typed+"/about", "").is(http.StatusOK, ours, "lobby")
	for range 60 {
		s.ask("GET /rooms/000000/about", "").is(http.StatusNotFound)
	}
	s.ask("GET /rooms/000000/about", "").is(http.StatusTooManyRequests)
	s.ask("GET /rooms/"+theirs+"/about", "").is(http.StatusTooManyRequests)
	s.knock(teacher, theirs, room.Hello{}).awaitRefusal(room.TooFast)
	for range 30 {
		s.knock(s.join("Pip"), ours, room.Hello{Plays: true})
	}
	s.watch(teacher, ours).await("the class is in", func(seen room.Snapshot) bool { return seen.Present == 30 })
	s.wait(time.Second)
	s.ask("GET /rooms/"+theirs+"/about", "").is(http.StatusOK)
}

func TestOnlyTheServersOwnPagesOpenARoomsSocket(t *testing.T) {
	direct := startSchool(t, servertest.NewSQLite(t))
	path := "/rooms/" + direct.join("Teacher").host(sumsRoom) + "/live"
	proxied := direct.another(func(config *server.Config) { config.PublicURL = "https://arcade.example/games" })
	expect := func(s school, origin string, want int) {
		options := &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}}
		socket, response, err := websocket.Dial(t.Context(), s.URL+path, options) //nolint:bodyclose // Dial closes it.
		if err == nil {
			_ = socket.CloseNow()
		}
		if response.StatusCode != want {
			t.Errorf("a page at %s gets %d, want %d", origin, response.StatusCode, want)
		}
	}
	expect(direct, direct.URL, http.StatusSwitchingProtocols)
	expect(direct, proxied.URL, http.StatusForbidden)
	expect(direct, "https://arcade.example", http.StatusForbidden)
	expect(direct, "null", http.StatusForbidden)
	expect(proxied, "https://arcade.example", http.StatusSwitchingProtocols)
	expect(proxied, "http://arcade.example", http.StatusForbidden)
	direct.ask("GET "+path, "").is(http.StatusUpgradeRequired)
}
