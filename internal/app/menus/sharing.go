package menus

import (
	"context"
	"errors"

	"pocketarcade/internal/app/scores"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

const sharingHeight = 52

var sharingStyle = ui.Style{Size: 12, Color: ui.Quiet, Align: ui.AlignLeft}

// Sharing is the strip under a finished run. It asks whether the server may keep games and show scores, and
// once the player has said yes it says how that went. It is never in the way of playing again.
// A nil Sharing takes no room and draws nothing.
type Sharing struct {
	env     shell.Env
	outcome shell.Outcome
	// standing is the player's entry on the board. It is asked for once the server has the run.
	standing *userdata.Pending[[]online.Entry]
}

// NewSharing returns nil if there is nothing to say.
func NewSharing(env shell.Env, outcome shell.Outcome) *Sharing {
	consent := env.Data.Consent(outcome.Profile)
	if outcome.Board == "" || consent == online.No {
		return nil
	}
	return &Sharing{env: env, outcome: outcome}
}

// isHidden is true once the player of a stage has said yes. No server has a board for a stage, so they are asked
// only so that their stars can be kept.
func (s *Sharing) isHidden() bool {
	if s == nil {
		return true
	}
	data, profile := s.env.Data, s.outcome.Profile
	hasAnswered := data.Consent(profile) == online.Yes && data.KeepConsent(profile) != online.Unasked
	return hasAnswered && s.outcome.Board.IsStage()
}

func (s *Sharing) receipt() online.Receipt {
	uploader := s.env.Data.Uploader()
	if uploader == nil { // the player has left the server since the run
		return online.Receipt{}
	}
	return uploader.Receipt(s.outcome.Profile, s.outcome.RunID)
}

// Update must be called on each frame.
func (s *Sharing) Update() {
	if s == nil || s.standing != nil {
		return
	}
	receipt := s.receipt()
	if receipt.Done && receipt.Err == nil && !receipt.NoBoard {
		s.standing = userdata.Ask(s.env.Data, func(ctx context.Context, server *online.Client) ([]online.Entry, error) {
			return server.Around(ctx, s.outcome.Board, online.AllTime, s.outcome.Profile, 1)
		})
	}
}

// Cut takes the strip's room from the bottom of a box.
func (s *Sharing) Cut(from *ui.Rect) ui.Rect {
	if s.isHidden() {
		return ui.Rect{}
	}
	strip := from.CutBottom(sharingHeight)
	from.CutBottom(4)
	return strip
}

// Draw fills the room that Cut returned.
func (s *Sharing) Draw(c *ui.Canvas, box ui.Rect) {
	if s.isHidden() {
		return
	}
	c.Outline(box, ui.Corner, 2, ui.Edge)
	box = box.Inset(4, 4)
	box.CutLeft(6)
	data := s.env.Data
	consent := data.Consent(s.outcome.Profile)
	switch {
	case consent == online.Unasked:
		question := msg.Text("sharing.question", "Can {server} keep your games safe, and show your name and scores?",
			s.shortServerName(box))
		share := func() { data.ShareSince(s.outcome.FinishedAt) }
		drawQuestion(c, box, question, s.env.Guarded(share), data.Decline)
	case consent == online.No:
		text := msg.Text("sharing.declined", "Your scores stay on this device. You can change that in Settings.")
		c.Paragraph(text, box, sharingStyle)
	case data.KeepConsent(s.outcome.Profile) == online.Unasked:
		question := msg.Text(
			"sharing.keep-question",
			"Can {server} keep your games safe, in case this device forgets them?",
			s.shortServerName(box),
		)
		drawQuestion(c, box, question, s.env.Guarded(data.Keep), data.DeclineKeeping)
	default:
		s.drawProgress(c, box)
	}
}

// shortServerName leaves room for the rest of a question.
func (s *Sharing) shortServerName(box ui.Rect) string {
	return ui.Shorten(s.env.ServerName(), sharingStyle.Size, box.W/2)
}

func drawQuestion(c *ui.Canvas, box ui.Rect, question string, agree, decline func()) {
	no := box.CutRight(46)
	yes := box.CutRight(50).Inset(2, 0)
	style := sharingStyle
	style.Color = ui.Light
	c.Paragraph(question, box.Inset(0, -2).Shift(-2, 0), style)
	c.Button(yes, ui.Button{Name: msg.New("sharing.yes", "Yes"), Value: question, Size: 15, Color: ui.Green, Do: agree})
	c.Button(no, ui.Button{Name: msg.New("sharing.no", "No"), Value: question, Size: 15, Color: ui.Edge, Do: decline})
}

func (s *Sharing) drawProgress(c *ui.Canvas, box ui.Rect) {
	receipt := s.receipt()
	switch {
	case receipt.Err != nil:
		c.Paragraph(s.explain(receipt), box, sharingStyle)
	case receipt.NoBoard:
		c.Paragraph(msg.Text("sharing.no-board", "This server has no board for this run."), box, sharingStyle)
	case s.standing == nil:
		c.Paragraph(msg.Text("sharing.sending", "Sending your score…"), box, sharingStyle)
	default:
		s.drawStanding(c, box)
	}
}

// explain says why the server does not have the score, and what will become of it.
func (s *Sharing) explain(receipt online.Receipt) string {
	reason := shell.Trouble(receipt.Err)
	refusal, _ := errors.AsType[online.Refusal](receipt.Err)
	_, isDaily := s.outcome.Board.Day()
	switch {
	case receipt.Done:
		return reason
	case refusal.Field == "name":
		return msg.Text("sharing.name-refused",
			"Your name is not allowed on the boards. Change it in Players to send this score.")
	case isDaily:
		return msg.Text("sharing.kept-today", "{reason} Your score will be sent if it is back today.", reason)
	default:
		return msg.Text("sharing.kept", "{reason} Your score is kept, to be sent later.", reason)
	}
}

func (s *Sharing) drawStanding(c *ui.Canvas, box ui.Rect) {
	button := box.CutRight(108)
	text := msg.Text("sharing.delivered", "Your score is online")
	entries, _, _ := s.standing.Get()
	if len(entries) > 0 {
		text = msg.Text("sharing.placed", "You are {place} online", msg.Ordinal(entries[0].Rank))
	}
	c.Label(text, box, ui.Style{Size: 16, Color: ui.Light, Align: ui.AlignLeft})
	open := func() { s.env.Push(scores.NewAt(s.env, s.outcome.Board)) }
	c.Button(button, ui.Button{Name: msg.New("sharing.see-board", "See board"), Size: 15, Color: ui.Edge, Do: open})
}
