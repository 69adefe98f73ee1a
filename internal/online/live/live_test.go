package live_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"pocketarcade/internal/must"
	"pocketarcade/internal/online"
	"pocketarcade/internal/online/live"
	"pocketarcade/internal/room"
	"pocketarcade/internal/run"
)

// pipe is a socket whose other end is the test. A real server cannot be made to stall.
type pipe struct{ toClient, toServer chan []byte }

func (p pipe) Read(ctx context.Context) ([]byte, error) {
	select {
	case message := <-p.toClient:
		return message, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (p pipe) Write(ctx context.Context, message []byte) error {
	select {
	case p.toServer <- message:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (pipe) Close() {}

// greet takes the Hello, and answers that a round is on and has some of the player's moves.
func (p pipe) greet(stored int) {
	<-p.toServer
	snapshot := room.Snapshot{Phase: room.Playing, Round: room.Round{Number: 1}, Stored: stored}
	snapshot.Now = room.Moment(time.Now().Add(time.Hour).UnixMilli())
	p.toClient <- room.Encode(&snapshot)
	synctest.Wait()
}

func open(t *testing.T) (*live.Connection, chan pipe) {
	links := make(chan pipe, 1)
	server := &online.Client{Address: "http://arcade.test"}
	server.Send = func(context.Context, online.Request) (online.Reply, error) {
		return online.Reply{Status: 200, Body: map[string]any{"id": "a server"}}, nil
	}
	server.Dial = func(context.Context, string) (online.Socket, error) {
		link := pipe{make(chan []byte), make(chan []byte)}
		links <- link
		return link, nil
	}
	c := live.Open(live.Config{Server: server, Code: "123456", Plays: true, Now: time.Now, Changed: func() {}})
	t.Cleanup(func() {
		c.Close()
		time.Sleep(time.Second)
	})
	return c, links
}

func TestAStalledLinkIsReplacedAndWhatItLostIsSentAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, links := open(t)
		first := <-links
		first.greet(0)
		c.Play(live.Run{Round: 1, Moves: make([]run.Move, 3)})
		<-first.toServer
		stalled := time.Now()

		second := <-links
		if time.Since(stalled) > 3*room.Heartbeat || c.Status().IsConnected {
			t.Errorf("after %v the status is %+v", time.Since(stalled), c.Status())
		}
		second.greet(1)
		resent := must.Get(room.Decode(<-second.toServer))(t).(*room.Moves)
		if resent.From != 1 || len(resent.Moves) != 2 || c.IsStored() {
			t.Errorf("it sent %+v", resent)
		}
		want := time.Now().Add(time.Hour).UnixMilli()
		if int64(c.Now()) != want {
			t.Errorf("it takes the server's time to be %d, not %d", c.Now(), want)
		}
	})
}

func TestANudgeReplacesOnlyALinkThatHasMissedAHeartbeat(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, links := open(t)
		(<-links).greet(0)
		c.Nudge()
		time.Sleep(room.Heartbeat + 2*time.Second)
		if !c.Status().IsConnected {
			t.Fatal("a good link was given up")
		}
		c.Nudge()
		time.Sleep(time.Second)
		if len(links) != 1 {
			t.Error("the silent link was kept")
		}
	})
}
