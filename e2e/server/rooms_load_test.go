//go:build linux

package server_test

import (
	"context"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/must"
	"pocketarcade/internal/room"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/servertest"
)

const (
	// Each player sends as often as the arcade does, for 15 seconds.
	sendInterval  = 150 * time.Millisecond
	ticksPerSend  = 9
	sendsPerRound = 100
)

// class is one room of the benchmark. Its players all play the same run, each at their own moments.
type class struct {
	*testing.B
	path string
	// host is the number of a person. Those of the players follow it.
	host    int
	screen  *websocket.Conn
	players []*player
	// script has each message's moves, and points the score after them.
	script []room.Moves
	points []int

	mu     sync.Mutex
	round  room.Round
	delays []time.Duration
}

// player is in the class's list by seat. The class's lock covers all but its socket.
type player struct {
	socket *websocket.Conn
	seat   int
	sentAt []time.Time
	// ticksShown and pointsShown are what the host has had of its run.
	ticksShown, pointsShown int
}

func (c *class) dial(url string, hello *room.Hello, isServer bool) *websocket.Conn {
	socket, _, err := websocket.Dial(c.Context(), url, nil) //nolint:bodyclose // Dial closes it.
	must.Do(c, err)
	socket.SetReadLimit(-1)
	if isServer {
		must.Do(c, socket.Write(c.Context(), websocket.MessageBinary, room.Encode(hello)))
	}
	return socket
}

func (c *class) connect(address string, isServer bool) {
	url := address + c.path + "/live"
	c.screen = c.dial(url+"?host", &room.Hello{Token: tokenOf(c.host)}, isServer)
	var seated sync.WaitGroup
	for i := range c.players {
		hello := &room.Hello{Token: tokenOf(c.host + 1 + i), Plays: true}
		p := &player{seat: i + 1, socket: c.dial(url, hello, isServer)}
		seated.Go(func() {
			if isServer {
				_, data, err := p.socket.Read(context.Background())
				must.Do(c, err)
				p.seat = must.Get(room.Decode(data))(c).(*room.Snapshot).You.Seat
			}
			c.players[p.seat-1] = p
			go discard(p.socket)
		})
	}
	seated.Wait()
	go c.watch(c.screen)
}

func discard(socket *websocket.Conn) {
	for {
		_, message, err := socket.Reader(context.Background())
		if err != nil {
			return
		}
		_, _ = io.Copy(io.Discard, message)
	}
}

func (c *class) disconnect() {
	_ = c.screen.CloseNow()
	for _, p := range c.players {
		_ = p.socket.CloseNow()
	}
}

// rehearse waits to hear of the round, and works out the messages of a good run.
func (c *class) rehearse() {
	var round room.Round
	servertest.Eventually(c, "the round starts", func() bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		round = c.round
		return round.Number == 1
	})
	whole := servertest.Snake(c, round.Header(identity.ID{}), 4)
	playback := must.Get(run.NewTape(whole.Rules(), whole.Run()))(c).At(0)
	for range sendsPerRound {
		from := len(playback.Run().Moves)
		for range ticksPerSend {
			playback.Step()
		}
		played := playback.Run()
		c.script = append(c.script, room.Moves{Round: 1, From: from, Moves: played.Moves[from:], Ticks: played.Ticks})
		c.points = append(c.points, playback.Status().Score)
	}
}

// watch times each message that extends a run which the host is following, or changes a score on its screen.
func (c *class) watch(screen *websocket.Conn) {
	for {
		_, data, err := screen.Read(context.Background())
		if err != nil {
			return
		}
		now := time.Now()
		message, _ := room.Decode(data)
		c.mu.Lock()
		switch message := message.(type) {
		case *room.Snapshot:
			c.round = message.Round
			for _, member := range message.Members {
				c.sawPoints(c.players[member.Seat-1], member.Points, now)
			}
		case *room.Watched:
			c.sawMoves(c.players[message.Seat-1], message.Moves, now)
		case *room.Refusal:
			c.Error(message.Detail)
		}
		c.mu.Unlock()
	}
}

func (c *class) sawPoints(p *player, points int, now time.Time) {
	if points != p.pointsShown {
		first := slices.IndexFunc(c.points, func(after int) bool { return after > p.pointsShown })
		c.delays = append(c.delays, now.Sub(p.sentAt[first]))
		p.pointsShown = points
	}
}

func (c *class) sawMoves(p *player, moves room.Moves, now time.Time) {
	// A run that the host has only just begun to follow comes from its start.
	if moves.From > 0 && p.ticksShown > 0 {
		for _, sentAt := range p.sentAt[p.ticksShown/ticksPerSend : moves.Ticks/ticksPerSend] {
			c.delays = append(c.delays, now.Sub(sentAt))
		}
	}
	p.ticksShown = moves.Ticks
}

func (c *class) play(p *player, isServer bool) {
	time.Sleep(rand.N(time.Second))
	pace := time.NewTicker(sendInterval)
	defer pace.Stop()
	for _, moves := range c.script {
		<-pace.C
		var message room.Message = &moves
		if !isServer {
			message = &room.Watched{Seat: p.seat, Moves: moves}
		}
		c.mu.Lock()
		p.sentAt = append(p.sentAt, time.Now())
		c.mu.Unlock()
		must.Do(c, p.socket.Write(context.Background(), websocket.MessageBinary, room.Encode(message)))
	}
}

// isShownInFull reports whether the host has seen the end of every run: its points, or from the relay its ticks.
func (c *class) isShownInFull() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return !slices.ContainsFunc(c.players, func(p *player) bool {
		return p.pointsShown != c.points[sendsPerRound-1] && p.ticksShown != c.script[sendsPerRound-1].Ticks
	})
}

type figures struct{ seconds, slowestMillis float64 }

// measure has every class play, and returns a process's time and the 99th percentile of the delays.
func measure(b *testing.B, process *os.Process, classes []*class, isServer bool) figures {
	before := processorSeconds(b, process)
	each(classes, func(c *class) { each(c.players, func(p *player) { c.play(p, isServer) }) })
	time.Sleep(time.Second)
	var delays []time.Duration
	for _, c := range classes {
		servertest.Eventually(b, "the host has seen it all", c.isShownInFull)
		c.mu.Lock()
		delays = append(delays, c.delays...)
		c.delays = nil
		c.mu.Unlock()
	}
	slices.Sort(delays)
	return figures{
		seconds:       processorSeconds(b, process) - before,
		slowestMillis: float64(delays[len(delays)*99/100].Microseconds()) / 1000,
	}
}
