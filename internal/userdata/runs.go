package userdata

import (
	"encoding/binary"
	"iter"
	"strings"

	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

const lastBoardKey = store.LocalPrefix + "last-board"

// FreshHeader returns the header of a new run for the profile, with no options.
func (d *Data) FreshHeader() run.Header {
	var nonce [8]byte
	d.fill(nonce[:])
	return run.Header{Player: d.Profile().ID, Nonce: binary.BigEndian.Uint64(nonce[:])}
}

// Best returns a profile's best on a board, or 0.
func (d *Data) Best(profile identity.ID, board run.Board) int {
	return d.bests[owned[run.Board]{profile, board}]
}

// Bests yields a profile's best on each board of a game, in no order.
func (d *Data) Bests(profile identity.ID, gameID string) iter.Seq2[run.Board, int] {
	prefix := gameID + "/"
	return func(yield func(run.Board, int) bool) {
		for best, score := range d.bests {
			isWanted := best.profile == profile && strings.HasPrefix(string(best.key), prefix)
			if isWanted && !yield(best.key, score) {
				return
			}
		}
	}
}

// Placed reports whether a profile has a score on a board, even one of 0.
func (d *Data) Placed(profile identity.ID, board run.Board) bool {
	_, placed := d.bests[owned[run.Board]{profile, board}]
	return placed
}

// Boards lists a game's boards that have a score, in no order and with repeats. It
// leaves out the daily ones.
func (d *Data) Boards(gameID string) []run.Board {
	var boards []run.Board
	for best := range d.bests {
		id, _, _ := best.key.Parts()
		_, isDaily := best.key.Day()
		if id == gameID && !isDaily {
			boards = append(boards, best.key)
		}
	}
	return boards
}

// LastBoard returns the board that the playing profile last finished a run on, or "". It leaves out stages.
func (d *Data) LastBoard() run.Board { return run.Board(d.Pref(lastBoardKey)) }

// HasPlay reports whether there is any that would be missed: a score, a run finished in this window,
// or an unfinished one with progress.
func (d *Data) HasPlay() bool {
	for _, waiting := range d.saves {
		if waiting.hasProgress {
			return true
		}
	}
	return d.hasFinished || len(d.bests) > 0
}

// HighScore returns the device's one high score; see [game.Rules.DeviceHighScore].
func (d *Data) HighScore() int { return d.highScore }

// Outcome is how a finished run went.
type Outcome struct {
	store.Result
	// NewBest is true if it beat its player's best.
	NewBest bool
}

// Finish keeps a finished run in place of its save.
func (d *Data) Finish(rules game.Rules, session *run.Session) (Outcome, store.Ticket) {
	played := session.Run()
	result := d.resultOf(rules, session)
	outcome := Outcome{Result: result}
	if result.Board != "" {
		best := owned[run.Board]{result.Profile, result.Board}
		outcome.NewBest = played.Origin == run.Fresh && result.Score > d.bests[best]
		d.bests[best] = max(d.bests[best], result.Score)
		d.includeInSharing(result)
	}
	if result.RaisesHighScore {
		d.highScore = max(d.highScore, result.Score)
	}
	if result.Board != "" && !result.Board.IsStage() {
		d.SetPrefOf(result.Profile, lastBoardKey, string(result.Board))
	}
	d.noteDaily(played.Header, result)
	d.hasFinished = true
	delete(d.saves, result.RunID)
	ticket := d.writeRun(result.RunID, func(s store.Store) error { return s.Finish(result) })
	d.upload(result)
	return outcome, ticket
}

func (d *Data) resultOf(rules game.Rules, session *run.Session) store.Result {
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
		RaisesHighScore: rules.DeviceHighScore && session.Board() == run.BoardOf(session.Rules(), defaults),
		Score:           status.Score,
		Ticks:           played.Ticks,
		Won:             status.Won,
		Summary:         rules.Summary(session.State()).Encode(),
		FinishedAt:      d.now(),
		File:            file,
	}
	if !rules.IsRanked(status) {
		result.Board = ""
	}
	if d.WasPlayedLittle(played.Header) {
		result.Board = ""
		result.RaisesHighScore = false
	}
	return result
}
