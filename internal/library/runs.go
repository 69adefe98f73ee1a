package library

import (
	"encoding/binary"

	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

// FreshHeader returns the header of a new run for the profile, with no options.
func (l *Library) FreshHeader() run.Header {
	var nonce [8]byte
	l.fill(nonce[:])
	return run.Header{Player: l.Profile().ID, Nonce: binary.BigEndian.Uint64(nonce[:])}
}

// Saved returns a profile's unfinished run of a game.
func (l *Library) Saved(profile identity.ID, g *game.Game) (save store.Save, found bool) {
	save, found = l.saves[owned[string]{profile, g.ID()}]
	return save, found
}

// Best returns a profile's best on a board, or 0.
func (l *Library) Best(profile identity.ID, board run.Board) int {
	return l.bests[owned[run.Board]{profile, board}]
}

// Placed reports whether a profile has a score on a board, even one of 0.
func (l *Library) Placed(profile identity.ID, board run.Board) bool {
	_, placed := l.bests[owned[run.Board]{profile, board}]
	return placed
}

// Boards lists a game's boards that have a score, in no order and with repeats. It
// leaves out the daily ones.
func (l *Library) Boards(g *game.Game) []run.Board {
	var boards []run.Board
	for best := range l.bests {
		_, isDaily := best.key.Day()
		if id, _, _ := best.key.Parts(); id == g.ID() && !isDaily {
			boards = append(boards, best.key)
		}
	}
	return boards
}

// HighScore returns the device's one high score; see [game.Game.DeviceHighScore].
func (l *Library) HighScore() int { return l.highScore }

// Save keeps an unfinished run in place of its player's last one of that game.
func (l *Library) Save(g *game.Game, session *run.Session) store.Ticket {
	r := session.Run()
	save := store.Save{
		Profile: r.Player, Game: r.Game, RunID: r.ID(),
		Score: session.Status().Score, Caption: g.Caption(session.State()), SavedAt: l.now(), File: r.Encode(),
	}
	if snapshot := session.Snapshot(); snapshot != "" {
		save.Snapshot = []byte(snapshot)
	}
	l.saves[owned[string]{r.Player, r.Game}] = save
	return l.queue.Add("save "+save.RunID, func(s store.Store) error { return s.PutSave(save) })
}

// KeepAsset stores the asset of a player's own content, so that runs which name
// it outlive the file.
func (l *Library) KeepAsset(content game.Content) {
	l.queue.Add("asset "+content.Data, func(s store.Store) error { return s.PutAsset(content.Data, []byte(content.Asset)) })
}

// Outcome is how a finished run went.
type Outcome struct {
	store.Result
	// NewBest is true if it beat its player's best.
	NewBest bool
}

// Finish keeps a finished run in place of its save.
func (l *Library) Finish(g *game.Game, session *run.Session) (Outcome, store.Ticket) {
	r, status := session.Run(), session.Status()
	file := r.Encode()
	defaults, _ := session.Rules().Resolve(nil) // nothing given, so nothing to refuse
	result := store.Result{
		ID: store.ResultID(file), RunID: r.ID(), Profile: r.Player, Game: r.Game, Board: session.Board(), Options: r.Options.String(), Course: r.Course(),
		RaisesHighScore: g.DeviceHighScore && session.Board() == run.BoardOf(session.Rules(), defaults),
		Score:           status.Score, Ticks: r.Ticks, Won: status.Won,
		Summary: g.Summary(session.State()), FinishedAt: l.now(), File: file,
	}
	if !g.Places(status) || r.Origin == run.Daily && l.Placed(r.Player, result.Board) { // as by another window
		result.Board = ""
	}
	if result.Board != "" && l.Consent(r.Player) == Yes {
		result.ShareWith = l.Server()
		defer l.nudge()
	}
	if r.Origin == run.Daily {
		l.extendStreak(r.Header)
	}
	if slot := (owned[string]{r.Player, r.Game}); l.saves[slot].RunID == result.RunID {
		delete(l.saves, slot)
	}
	if result.RaisesHighScore {
		l.highScore = max(l.highScore, result.Score)
	}
	best := owned[run.Board]{r.Player, result.Board}
	newBest := r.Origin == run.Fresh && result.Board != "" && result.Score > l.bests[best]
	if result.Board != "" {
		l.bests[best] = max(l.bests[best], result.Score)
	}
	return Outcome{result, newBest}, l.queue.Add("finish "+result.ID, func(s store.Store) error { return s.Finish(result) })
}
