package rooms

import (
	"context"

	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/online"
	"pocketarcade/internal/online/live"
	"pocketarcade/internal/room"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// retrySeconds is how long after a failure a round's word list is asked for again.
const retrySeconds = 2

// turn is the player's part in one round. It is the run's [play.Room].
type turn struct {
	room.Round
	screen *screen
	link   *live.Connection
	env    shell.Env

	// assets and list are on their way, unless retryAt is set.
	assets  *shell.AssetLoad
	list    *userdata.Pending[string]
	retryAt ui.Time

	forethought play.Forethought
	// round is nil until play begins. err is why it cannot.
	round *play.Round
	err   error
	// played is the run so far. It is what the server is sent.
	played live.Run
	// hasEndedHere is true if the run ended by its own rules while the player watched.
	hasEndedHere bool
}

func newTurn(s *screen, round room.Round) *turn {
	t := &turn{Round: round, screen: s, link: s.link, env: s.env}
	t.played = live.Run{Round: round.Number}
	t.recall()
	g, err := s.env.Playable.Find(round.Game)
	if err != nil {
		t.err = online.ErrNewer // Only a newer server has a game that this arcade lacks.
		return t
	}
	t.env.Game = g
	if s.snapshot().Phase == room.Playing {
		t.load()
	}
	return t
}

func (t *turn) needsList() bool { return t.env.Game.Rules.Asset != nil && t.Content != "" }

// load fetches the game's words. The host's own list is not stored on the device.
func (t *turn) load() {
	t.retryAt = 0
	if !t.needsList() {
		t.assets = t.env.LoadAssets(t.Header(t.env.Me()))
		return
	}
	link, hash := t.link, t.Content
	t.list = userdata.Ask(t.env.Data, func(ctx context.Context, _ *online.Client) (string, error) {
		return link.Account().RoomList(ctx, link.Code(), hash)
	})
}

// asset returns what the run needs, once that is here. It asks again for as long as the network fails.
func (t *turn) asset(now ui.Time) (asset string, isHere bool) {
	var err error
	switch {
	case t.retryAt != 0:
		if now >= t.retryAt {
			t.load()
		}
	case t.list != nil:
		asset, isHere, err = t.list.Get()
	case t.assets != nil:
		isHere, err = t.assets.Poll()
		asset = t.env.Asset(t.Header(t.env.Me()))
	}
	if err != nil {
		t.retryAt = now + retrySeconds
	}
	return asset, isHere && err == nil
}

func (t *turn) update(now ui.Time) {
	// The server knows best, as when another device has had the seat.
	stored := t.link.Own()
	if !t.played.Continues(stored) {
		t.played = stored
		t.round = nil
		t.forethought = play.Forethought{}
		t.hasEndedHere = false
		t.link.Play(t.played)
	}
	if t.err == nil && t.round == nil && !t.isDone() {
		t.begin(now)
	}
	if t.round == nil || t.isDone() && !t.isShowingEnd() {
		return
	}
	t.round.Update(now)
	t.send(t.round.Session())
	t.hasEndedHere = t.round.Session().Status().Over
}

// begin starts play once the countdown is over, and all that it needs has arrived.
func (t *turn) begin(now ui.Time) {
	asset, isHere := t.asset(now)
	if t.env.Game.Info.Music != nil && t.screen.beat > 0 {
		t.env.Game.Info.Music.Samples() // A late frame costs nothing during the countdown.
	}
	if !isHere || t.screen.now < t.StartsAt {
		return
	}
	played := t.runOf(t.played)
	played.Asset = asset
	snapshot, isReady := t.forethought.Snapshot(t.env, played)
	if !isReady {
		return
	}
	played.Snapshot = snapshot
	session, err := t.env.Game.Rules.Resume(played)
	if err != nil {
		t.err = err
		return
	}
	t.round, t.err = play.NewRound(t.env, session, t)
}

func (t *turn) runOf(played live.Run) run.Run {
	return run.Run{Header: t.Header(t.env.Me()), Moves: played.Moves, Ticks: played.Ticks}
}

// isDone reports whether the player has no more to play in this round.
func (t *turn) isDone() bool {
	return t.hasEndedHere || t.screen.snapshot().You.IsFinished || !t.link.IsOpen(t.Number)
}

// isShowingEnd holds the standings back while the view shows how the run ended. That may have ended the round.
func (t *turn) isShowingEnd() bool { return t.round != nil && t.hasEndedHere && !t.round.IsOver() }

func (t *turn) send(session *run.Session) {
	t.played = t.played.GrownTo(session.Run(), t.Round, t.link.Now())
	t.link.Play(t.played)
}

// Keep implements [play.Room].
func (t *turn) Keep(session *run.Session) store.Ticket {
	t.send(session)
	t.hasEndedHere = session.Status().Over
	t.noteMissed(session.State())
	t.remember()
	return t.env.Data.LatestWrite()
}

// Allows implements [play.Room].
func (t *turn) Allows(tick int) bool {
	return t.link.IsOpen(t.Number) && tick <= t.TicksBy(t.link.Now())
}

// Rivals implements [play.Room]. They are the players just above and below this one.
func (t *turn) Rivals() map[int]run.Run {
	const mostRivals = 2
	snapshot := t.screen.snapshot()
	watched := t.link.Watched()
	rivals := map[int]run.Run{}
	for _, member := range nearestFirst(snapshot) {
		known := watched[member.Seat]
		if known.Round == t.Number && len(rivals) < mostRivals {
			rivals[member.Seat] = run.Run{Moves: known.Moves, Ticks: known.Ticks}
		}
	}
	return rivals
}

// ListName implements [play.Room].
func (t *turn) ListName() string { return t.Round.ListName }

// DrawStandings implements [play.Room].
func (t *turn) DrawStandings(c *ui.Canvas, box ui.Rect) {
	drawMembers(c, box, t.screen.snapshot(), 24)
}
