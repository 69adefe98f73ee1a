package app

import (
	"context"
	"errors"
	"strings"

	"pocketarcade/internal/game"
	"pocketarcade/internal/library"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
	"pocketarcade/internal/ui"
)

const sharingHeight = 52

// sharing is the strip under a finished run. It asks whether to share, and once
// the player has said yes it says how that went. It is never in the way of
// playing again.
type sharing struct {
	app     *App
	game    *game.Game
	outcome outcome
	mine    *library.Pending[[]online.Entry]
}

// newSharing returns nil, which takes no room, if there is nothing to say.
func newSharing(a *App, g *game.Game, outcome outcome) *sharing {
	if outcome.Board == "" || a.library.Consent(outcome.Profile) == online.No {
		return nil
	}
	return &sharing{app: a, game: g, outcome: outcome}
}

func (s *sharing) update() {
	if s == nil || s.mine != nil {
		return
	}
	o := s.outcome
	if s.receipt() == (online.Receipt{Done: true}) {
		s.mine = library.Ask(s.app.library, func(ctx context.Context, server *online.Client) ([]online.Entry, error) {
			return server.Around(ctx, o.Board, online.AllTime, o.Profile, 1)
		})
	}
}

func (s *sharing) receipt() online.Receipt {
	uploader := s.app.library.Uploader()
	if uploader == nil { // the player has left the server since the run
		return online.Receipt{}
	}
	return uploader.Receipt(s.outcome.Profile, s.outcome.RunID)
}

// cut takes the strip's room from the bottom of a box.
func (s *sharing) cut(from *ui.Rect) ui.Rect {
	if s == nil {
		return ui.Rect{}
	}
	defer from.CutBottom(4)
	return from.CutBottom(sharingHeight)
}

func (s *sharing) draw(c *ui.Canvas, box ui.Rect) {
	if s == nil {
		return
	}
	c.Outline(box, ui.Corner, 2, ui.Edge)
	box = box.Inset(4, 4)
	box.CutLeft(6)
	style := ui.Style{Size: 12, Color: ui.Quiet, Align: ui.AlignLeft}
	switch s.app.library.Consent(s.outcome.Profile) {
	case online.Unasked:
		no, yes := box.CutRight(46), box.CutRight(50).Inset(2, 0)
		style.Color = ui.Light
		c.Paragraph(s.app.question(box.W), box, style)
		c.Button(yes, ui.Button{Name: msg.Verbatim("Yes"), Value: "Share scores", Size: 15, Color: ui.Green, Do: func() { s.app.library.ShareSince(s.outcome.FinishedAt) }})
		c.Button(no, ui.Button{Name: msg.Verbatim("No"), Value: "Do not share scores", Size: 15, Color: ui.Edge, Do: s.app.library.Decline})
	case online.No:
		c.Paragraph("Your scores stay on this device. You can change that in Settings.", box, style)
	case online.Yes:
		s.drawProgress(c, box, style)
	}
}

// question fits two lines of some width.
func (a *App) question(width float64) string {
	return "Share your name and scores with " + ui.Shorten(a.serverName(), 12, width-40) + "?"
}

func (a *App) serverName() string {
	_, name, _ := strings.Cut(a.library.Server(), "://")
	return name
}

func (s *sharing) drawProgress(c *ui.Canvas, box ui.Rect, quiet ui.Style) {
	receipt := s.receipt()
	_, isDaily := s.outcome.Board.Day()
	switch refusal, _ := errors.AsType[online.Refusal](receipt.Err); {
	case receipt.Err != nil && receipt.Done:
		c.Paragraph(trouble(receipt.Err), box, quiet)
	case refusal.Field == "name":
		c.Paragraph("Your name is not allowed on the boards. Change it in Players to send this score.", box, quiet)
	case receipt.Err != nil && isDaily:
		c.Paragraph(trouble(receipt.Err)+" Your score will be sent if it is back today.", box, quiet)
	case receipt.Err != nil:
		c.Paragraph(trouble(receipt.Err)+" Your score is kept, to be sent later.", box, quiet)
	case s.mine == nil:
		c.Paragraph("Sending your score…", box, quiet)
	default:
		button, standing := box.CutRight(108), "Your score is online"
		if mine, _, _ := s.mine.Get(); len(mine) > 0 {
			standing = "You are " + ui.Ordinal(mine[0].Rank) + " online"
		}
		c.Label(standing, box, ui.Style{Size: 16, Color: ui.Light, Align: ui.AlignLeft})
		c.Button(button, ui.Button{Name: msg.Verbatim("See board"), Size: 15, Color: ui.Edge, Do: func() {
			s.app.stage.Push(newBoard(s.app, s.game, s.outcome.Board))
		}})
	}
}

// trouble puts a server's failure in a player's words.
func trouble(err error) string {
	if errors.Is(err, online.ErrDown) {
		err = online.ErrDown
	}
	return ui.Shorten(sentence(err), 12, 800) + "."
}
