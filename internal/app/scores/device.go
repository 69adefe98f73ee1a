package scores

import (
	"math"
	"slices"

	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/rank"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// DeviceBoard shows the best runs of one board on this device.
type DeviceBoard struct {
	env    shell.Env
	board  run.Board
	length int
	// narrowed holds the options that every run shown has, or "" for any.
	narrowed string
	top      *userdata.Pending[[]store.Result]
}

// NewDeviceBoard starts to read the top of one of the game's boards.
func NewDeviceBoard(env shell.Env, board run.Board, length int) *DeviceBoard {
	b := &DeviceBoard{env: env, board: board, length: length}
	b.narrow("")
	return b
}

func (b *DeviceBoard) narrow(options string) {
	b.narrowed = options
	board, length := b.board, b.length
	b.top = userdata.Fetch(b.env.Data, func(s store.Store) ([]store.Result, error) {
		if options == "" {
			return s.Top(board, length)
		}
		top, err := s.Top(board, math.MaxInt32)
		top = slices.DeleteFunc(top, func(r store.Result) bool { return r.Options != options })
		return top[:min(len(top), length)], err
	})
}

// DrawNarrowing draws the switch that keeps the board to the runs with some options.
func (b *DeviceBoard) DrawNarrowing(c *ui.Canvas, box ui.Rect, options string) {
	name := msg.New("board.narrow", "Current settings only")
	c.Switch(box.Inset(4, 0), name, b.narrowed != "", b.env.Game.Info.Accent, func(on bool) {
		if on {
			b.narrow(options)
		} else {
			b.narrow("")
		}
	})
}

// Len returns how many runs it has to show.
func (b *DeviceBoard) Len() int {
	top, _, _ := b.top.Get()
	return len(top)
}

// Draw marks the runs that isMarked picks out.
func (b *DeviceBoard) Draw(c *ui.Canvas, box ui.Rect, slots int, isMarked func(store.Result) bool) {
	top, ended, err := b.top.Get()
	if err != nil {
		DrawFailure(c, box, err)
		return
	}
	if ended && len(top) == 0 {
		DrawEmpty(c, box)
		return
	}
	var rows []Row
	for i, result := range top {
		rows = append(rows, Row{
			Rank:    rank.Of(top, i, func(r store.Result) int { return r.Score }),
			Profile: result.Profile,
			Detail:  b.summaryOf(result),
			Figure:  msg.Number(result.Score),
			score:   result.Score,
			Marked:  isMarked(result),
			Watch:   func() { play.WatchResult(b.env.Arcade, result) },
		})
	}
	drawBoard(b.env, c, box, slots, rows)
}

// summaryOf hides that of another player's daily run, which may give away a word.
func (b *DeviceBoard) summaryOf(result store.Result) string {
	day, isDaily := result.Board.Day()
	if isDaily && b.env.IsSealed(day, result.Profile) {
		return ""
	}
	return msg.Decode(result.Summary).String()
}
