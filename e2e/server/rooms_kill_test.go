//go:build linux

package server_test

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/games"
	"pocketarcade/internal/must"
	"pocketarcade/internal/online/live"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/room"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/rooms"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/tooltest"
)

const (
	pupilsPerRoom = 3
	// giveUpAfter is far longer than anything should take.
	giveUpAfter = 2 * time.Minute
)

var killedGames = []string{"smash", "gameboi", "snake", "chase", "gameboi"}

func TestKillsLoseNothingThatWasPlayedInARoom(t *testing.T) {
	t.Parallel()
	servertest.OnBoth(t, func(t *testing.T, newDatabase servertest.NewDatabase) {
		t.Parallel()
		source := newDatabase(t)
		proxy := newBadProxy(t)
		var addresses []string
		start := func() *harness.Instance {
			// A server prints its public address, so its own must be known beforehand.
			own := fmt.Sprint("127.0.0.1:", harness.FreePort(t))
			addresses = append(addresses, own)
			return harness.NewInstance(
				t,
				harness.BoardsOnly,
				"--db",
				source,
				"--public-url",
				proxy.address,
				"--addr",
				own,
			)
		}
		instances := []*harness.Instance{start()}
		if strings.HasPrefix(source, "postgres") {
			instances = append(instances, start())
		}
		go proxy.serve(addresses)

		token := harness.Join(t, proxy.address, 0)
		lessons := make([]*lesson, tooltest.Rounds(2, len(killedGames)))
		for i := range lessons {
			lessons[i] = &lesson{T: t, address: proxy.address, token: token}
			lessons[i].create(killedGames[i], i)
		}
		var teaching sync.WaitGroup
		for _, l := range lessons {
			teaching.Go(func() { l.teach(tooltest.Rounds(1, room.MaxRounds)) })
		}
		done := make(chan struct{})
		go func() {
			teaching.Wait()
			close(done)
		}()
		t.Logf("a server was killed %d times", wreck(proxy, instances, done))

		hub := rooms.NewHub(rooms.Config{
			Boards: servertest.Open(t, source),
			Games:  games.All.Rulebook(),
			Log:    slog.New(slog.DiscardHandler),
		})
		defer hub.Close()
		for _, l := range lessons {
			l.check(must.Get(hub.Runs(l.code))(t))
		}
	})
}

// wreck harms connections and kills servers until it is told to stop, and returns how many it killed.
func wreck(proxy *badProxy, instances []*harness.Instance, done <-chan struct{}) (kills int) {
	nextKill := time.After(7 * time.Second)
	for {
		select {
		case <-done:
			return kills
		case <-time.After(rand.N(time.Second)):
			proxy.harm()
		case <-nextKill:
			victim := instances[rand.N(len(instances))]
			victim.Kill()
			victim.Start()
			kills++
			nextKill = time.After(4*time.Second + rand.N(10*time.Second))
		}
	}
}

// lesson is one room, whose host has no screen open.
type lesson struct {
	*testing.T
	address, token, code string
	pupils               []*pupil
}

type standingsJSON struct {
	State   string
	Round   int
	Players []struct{ Seat, Score int }
}

func (l *lesson) ask(method, path, body string, reply any) bool {
	call := harness.APICall{Method: method, URL: l.address + path, Token: l.token, Body: body}
	status, said := call.Send(http.DefaultClient)
	return status/100 == 2 && json.Unmarshal(said, reply) == nil
}

func (l *lesson) await(what string, done func() bool) bool {
	deadline := time.Now().Add(giveUpAfter)
	for !done() {
		if time.Now().After(deadline) {
			l.Errorf("room %s waited in vain until %s", l.code, what)
			return false
		}
		time.Sleep(50 * time.Millisecond)
	}
	return true
}

func (l *lesson) create(game string, number int) {
	var created struct{ Code string }
	if !l.ask(http.MethodPost, "/rooms", `{"game":"`+game+`","seconds":6}`, &created) {
		l.Fatal("no room was made")
	}
	l.code = created.Code
	for i := range pupilsPerRoom {
		p := &pupil{lesson: l, config: live.Config{
			Server:  must.Get(nethttp.Dial(l.address))(l),
			Code:    l.code,
			Profile: servertest.Profile(1+number*pupilsPerRoom+i, "Pupil"),
			Plays:   true,
			Now:     time.Now,
			Changed: func() {},
		}}
		p.link = live.Open(p.config)
		l.Cleanup(func() { p.link.Close() })
		l.pupils = append(l.pupils, p)
	}
}

func (l *lesson) standings() (now standingsJSON) {
	l.await("the standings come", func() bool { return l.ask(http.MethodGet, "/rooms/"+l.code+".json", "", &now) })
	return now
}

func (l *lesson) teach(rounds int) {
	for _, p := range l.pupils {
		l.await("a pupil is in", func() bool { return p.link.Status().IsConnected })
	}
	for number := 1; number <= rounds && !l.Failed(); number++ {
		var playing sync.WaitGroup
		for _, p := range l.pupils {
			playing.Go(func() { p.play(number) })
		}
		// A request whose reply is lost may have started the round, so the standings are asked first.
		l.await("a round starts", func() bool {
			return l.standings().Round == number || l.ask(http.MethodPost, "/rooms/"+l.code+"/rounds", "", new(any))
		})
		playing.Wait()
	}
	for _, p := range l.pupils {
		p.link.Close()
	}
}

// check compares the stored runs with what was played, and the standings with a replay of those runs.
func (l *lesson) check(stored []rooms.StoredRun) {
	totals := map[int]int{}
	moves := 0
	for _, p := range l.pupils {
		for _, played := range p.played {
			i := slices.IndexFunc(stored, func(s rooms.StoredRun) bool {
				return s.Player == p.config.Profile.ID && s.Round == played.Round
			})
			if i < 0 && len(played.Moves) == 0 {
				continue
			}
			if i < 0 || !slices.Equal(stored[i].Moves, played.Moves) {
				l.Fatalf(
					"round %d of room %s lacks some of a pupil's %d moves",
					played.Round,
					l.code,
					len(played.Moves),
				)
			}
			rules := must.Get(games.All.Find(stored[i].Game))(l).Rules
			totals[stored[i].Seat] += rules.Room.PointsOf(must.Get(rules.Resume(stored[i].Run))(l).State())
			moves += len(played.Moves)
		}
	}
	players := l.standings().Players
	l.Logf("%d runs with %d moves give %v", len(stored), moves, totals)
	if len(players) != pupilsPerRoom || moves == 0 {
		l.Errorf("room %s has %d players and %d moves", l.code, len(players), moves)
	}
	for _, player := range players {
		if player.Score != totals[player.Seat] {
			l.Errorf("room %s has %v, and its runs give %v", l.code, players, totals)
		}
	}
}

// pupil is a device that keeps its run when it is killed, as the arcade does.
type pupil struct {
	*lesson
	config live.Config
	link   *live.Connection
	played []live.Run
}

func (p *pupil) play(number int) {
	var round room.Round
	hasBegun := p.await("a pupil hears of a round", func() bool {
		snapshot := p.link.Status().Snapshot
		if snapshot != nil {
			round = snapshot.Round
		}
		return round.Number == number
	})
	if !hasBegun {
		return
	}
	whole := servertest.Play(p, round.Game, round.Header(p.config.Profile.ID)).Run()
	stopAt := round.EndsAt - rand.N[room.Moment](2000)
	var own live.Run
	p.await("a pupil's run is stored", func() bool {
		if rand.N(200) == 0 {
			p.link.Close()
			p.link = live.Open(p.config)
		}
		// The pupil and the server share this computer's clock.
		now := min(room.Moment(time.Now().UnixMilli()), stopAt)
		if now < round.StartsAt {
			return false
		}
		own = own.GrownTo(playedBy(whole, round, now), round, now)
		p.link.Play(own)
		return now == stopAt && p.link.Status().IsConnected && p.link.IsStored()
	})
	p.played = append(p.played, own)
}

// playedBy returns as much of a run as has been played by a moment. A turn takes a third of a second.
func playedBy(whole run.Run, round room.Round, now room.Moment) run.Run {
	const ticksPerTurn = 20
	ticks := round.TicksBy(now)
	if whole.Ticks == 0 {
		whole.Moves = whole.Moves[:min(ticks/ticksPerTurn, len(whole.Moves))]
		return whole
	}
	whole.Ticks = min(whole.Ticks, ticks)
	later := slices.IndexFunc(whole.Moves, func(move run.Move) bool { return move.Tick >= whole.Ticks })
	if later >= 0 {
		whole.Moves = whole.Moves[:later]
	}
	return whole
}
