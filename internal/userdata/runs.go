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
	played := session.Run()
	result := l.resultOf(g, session)
	outcome := Outcome{Result: result}
	if result.Board != "" {
		best := owned[run.Board]{result.Profile, result.Board}
		outcome.NewBest = played.Origin == run.Fresh && result.Score > l.bests[best]
		l.bests[best] = max(l.bests[best], result.Score)
		l.includeInSharing(result)
	}
	if result.RaisesHighScore {
		l.highScore = max(l.highScore, result.Score)
	}
	if played.Origin == run.Daily {
		l.extendStreak(played.Header)
	}
	delete(l.saves, result.RunID)
	ticket := l.writeRun(result.RunID, func(s store.Store) error { return s.Finish(result) })
	l.upload(result)
	return outcome, ticket
}

func (l *Library) resultOf(g *game.Game, session *run.Session) store.Result {
	played, status := session.Run(), session.Status()
	file := played.Encode()
	defaults, _ := session.Rules().Resolve(nil) // nothing given, so nothing to refuse
	result := store.Result{
		ID:              store.ResultID(file),
		RunID:           played.ID(),
		Profile:         played.Player,
		Game:            played.Game,
		Board:           session.Board(),
		Options:         played.Options.String(),
		Course:          played.Course(),
		RaisesHighScore: g.DeviceHighScore && session.Board() == run.BoardOf(session.Rules(), defaults),
		Score:           status.Score,
		Ticks:           played.Ticks,
		Won:             status.Won,
		Summary:         g.Summary(session.State()),
		FinishedAt:      l.now(),
		File:            file,
	}
	if !g.Places(status) {
		result.Board = ""
	}
	return result
}
