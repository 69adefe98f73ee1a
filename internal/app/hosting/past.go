package hosting

import (
	"context"
	"slices"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
	"pocketarcade/internal/room"
	"pocketarcade/internal/ui"
)

var pastTitle = msg.New("hosting.past", "Past rooms")

// pastScreen lists the rooms that the profile has hosted, open or not.
type pastScreen struct {
	ui.Passive
	env      shell.Env
	rooms    []room.Listed
	dialog   shell.Dialog
	scroller shell.Scroller
}

func openPast(env shell.Env) {
	p := &pastScreen{env: env}
	request := func(ctx context.Context, account *online.Account) (err error) {
		p.rooms, err = account.Rooms(ctx)
		return err
	}
	ask(env, request, func() { env.Push(p) })
}

func (p *pastScreen) Handle(e ui.Event) bool { return p.dialog.Handle(e) || p.scroller.Handle(e) }

func (p *pastScreen) Draw(c *ui.Canvas) {
	rest := titleBar(c, p.env, pastTitle).Narrowed(720)
	if len(p.rooms) == 0 {
		button := rest.CutBottom(52).Readable()
		shell.DrawEmblem(c, rest.CutTop(rest.H*0.6), roomIcon, 48, accent)
		empty := msg.Text("hosting.no-rooms", "Your rooms are kept here with their reports, until you delete them.")
		c.Paragraph(empty, rest.Readable(), ui.Style{Size: 18, Color: ui.Quiet})
		c.Button(button, ui.Button{Name: Title, Color: accent, Default: true, Do: p.env.Back})
		return
	}
	grid := shell.Grid{Box: rest, Cells: len(p.rooms), Columns: 1, RowHeight: 68}
	p.scroller.Draw(c, grid, func(i int, box ui.Rect) { p.drawRoom(c, box, i) })
	p.dialog.Draw(c)
}

func (p *pastScreen) stateOf(listed room.Listed) (msg.Message, ui.Color) {
	switch {
	case listed.Phase == room.Ended:
		return msg.New("hosting.ended", "Finished"), ui.Quiet
	case listed.Settings.Due != 0:
		return dueName(p.env, listed.Settings.Due), ui.Yellow
	default:
		return msg.New("hosting.still-open", "Still open"), ui.Green
	}
}

func (p *pastScreen) drawRoom(c *ui.Canvas, box ui.Rect, i int) {
	listed := p.rooms[i]
	g, _ := gameOf(p.env.Arcade, listed.First)
	name := msg.Join(msg.Verbatim(listed.Code), titleOf(p.env.Arcade, listed.First))
	about := msg.Join(msg.Moment(timeOf(p.env, listed.CreatedAt)), playersName(listed.Players))
	state, color := p.stateOf(listed)
	bin := ui.Around(box.CutRight(ui.TouchTarget+4).Center().Shift(2, 0), ui.TouchTarget, ui.TouchTarget)
	c.Button(box, ui.Button{
		Name:    name,
		ID:      p.scroller.CellID(i),
		Value:   msg.Join(about, state).String(),
		Default: i == 0,
		Scroll:  p.scroller.Scroll,
		Do:      func() { enterRoom(p.env, listed.Code) },
		Face: func(face ui.Rect) {
			c.Sprite(g.Info.Icon, ui.Pose{At: face.CutLeft(52).Center(), Scale: 0.75})
			face = ui.Around(face.Center(), face.W-4, 54)
			drawName(c, name.String(), face.CutTop(22), 17, ui.Light)
			drawDetail(c, about, face.CutTop(16), ui.Quiet)
			drawDetail(c, state, face, color)
		},
	})
	c.Button(bin, ui.Button{
		Name:     msg.New("hosting.delete", "Delete {code}", listed.Code),
		ID:       p.scroller.CellID(i) + " delete",
		Icon:     ui.BinIcon,
		IconOnly: true,
		Do:       func() { p.askToDelete(listed.Code) },
	})
}

func drawDetail(c *ui.Canvas, detail msg.Message, box ui.Rect, color ui.Color) {
	c.Text(ui.Legible(detail.String(), box.W), box, ui.Style{Size: 13, Color: color, Align: ui.AlignLeft})
}

func (p *pastScreen) askToDelete(code string) {
	request := func(ctx context.Context, account *online.Account) error { return account.DeleteRoom(ctx, code) }
	forget := func() { p.rooms = slices.DeleteFunc(p.rooms, func(r room.Listed) bool { return r.Code == code }) }
	p.dialog.Open(p.env.Now(),
		msg.Text("hosting.delete.title", "Delete {code}?", code),
		msg.Text("hosting.delete.text", "Its report goes too, and anybody who is in it has to leave."),
		ui.Button{Name: shell.DeleteForGood, Color: ui.Danger, Do: func() { ask(p.env, request, forget) }},
		ui.Button{Name: shell.KeepIt, Default: true},
	)
}
