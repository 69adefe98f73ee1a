package hosting

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/room"
	"pocketarcade/internal/ui"
)

var renameName = msg.New("hosting.rename", "Rename")

// playersScreen is where the host keeps order.
type playersScreen struct {
	ui.Passive
	*session
	dialog   shell.Dialog
	scroller shell.Scroller
}

func (p *playersScreen) Handle(e ui.Event) bool { return p.dialog.Handle(e) || p.scroller.Handle(e) }

func (p *playersScreen) Draw(c *ui.Canvas) {
	rest := titleBar(c, p.env, playersTitle).Narrowed(shell.WidestPanes)
	hide := rest.CutTop(ui.TouchTarget)
	lock := hide.Column(1, 2, 48)
	if c.IsWide() {
		hide = hide.Column(0, 2, 48)
	} else {
		lock = rest.CutTop(ui.TouchTarget)
	}
	c.Switch(hide, msg.New("hosting.hide", "Hide the names"), p.Settings.HideNames, accent, func(on bool) {
		p.configure(func(settings *room.Settings) { settings.HideNames = on })
	})
	c.Switch(lock, msg.New("hosting.lock", "Lock the room"), p.Settings.Locked, accent, func(on bool) {
		p.configure(func(settings *room.Settings) { settings.Locked = on })
	})
	rest.CutTop(ui.Gap)
	members := bySeat(p.Members)
	if len(members) == 0 {
		c.Paragraph(msg.Text("hosting.nobody", "Nobody has joined yet."), rest, ui.Style{Size: 18, Color: ui.Quiet})
	}
	grid := shell.Grid{Box: rest, Cells: len(members), Columns: max(2, int(rest.W/160)), RowHeight: 50}
	p.scroller.Draw(c, grid, func(i int, box ui.Rect) { p.drawMember(c, box, i, members[i]) })
	p.dialog.Draw(c)
}

func (p *playersScreen) drawMember(c *ui.Canvas, box ui.Rect, i int, member room.Member) {
	var note msg.Message
	if member.Team > 0 {
		note = shell.TeamOf(member.Team).Name
	}
	if member.IsAway {
		note = msg.Join(note, msg.New("hosting.away", "away"))
	}
	c.Button(box, ui.Button{
		Name:    msg.Verbatim(member.Name),
		ID:      p.scroller.CellID(i),
		Value:   note.String(),
		Default: i == 0,
		Scroll:  p.scroller.Scroll,
		Do:      func() { p.offer(member) },
		Face: func(face ui.Rect) {
			drawIcon(c, member, face.CutLeft(40).Center(), 28)
			face = face.Inset(2, 4)
			if !note.IsZero() {
				drawName(c, note.String(), face.CutBottom(15), 12, ui.Quiet)
			}
			drawName(c, member.Name, face, 17, ui.Light)
		},
	})
}

func (p *playersScreen) offer(member room.Member) {
	rename := func() { p.env.Push(&renamer{session: p.session, seat: member.Seat}) }
	remove := func() { p.askToRemove(member) }
	p.dialog.Open(p.env.Now(), ui.Shorten(member.Name, 13, 220), "",
		ui.Button{Name: renameName, Color: accent, Default: true, Do: rename},
		ui.Button{Name: msg.New("hosting.remove", "Remove"), Do: remove},
		ui.Button{Name: shell.Cancel},
	)
}

func (p *playersScreen) askToRemove(member room.Member) {
	remove := func() { p.send(room.Command{Verb: room.Remove, Seat: member.Seat}) }
	p.dialog.Open(p.env.Now(), ui.Shorten(member.Name, 13, 220),
		msg.Text("hosting.remove.text", "They lose their points, and cannot come back to this room."),
		ui.Button{Name: msg.New("hosting.remove.yes", "Remove for good"), Color: ui.Danger, Do: remove},
		ui.Button{Name: shell.Cancel, Default: true},
	)
}

// renamer starts with an empty field, since the old name may be one that should not be shown.
type renamer struct {
	ui.Passive
	session *session
	seat    int
	name    string
	problem error
}

func (r *renamer) edit(name string) {
	const longest = 24 // A little more than a name may have, so that the host is told of the limit.
	r.name = ui.FirstCharacters(name, longest)
	r.problem = nil
}

func (r *renamer) save() {
	s := r.session
	name, err := identity.CleanName(r.name)
	r.problem = err
	if err != nil {
		s.env.Refuse(msg.Sentence(err))
		return
	}
	if s.send(room.Command{Verb: room.Rename, Seat: r.seat, Name: name}) {
		s.env.Stage.Pop()
	}
}

func (r *renamer) Draw(c *ui.Canvas) {
	env := r.session.env
	rest := titleBar(c, env, renameName).Readable()
	rest.CutTop(ui.Gap)
	field := ui.Behaviour{Edit: r.edit, Do: r.save, Default: true}
	c.TextField(rest.CutTop(52), msg.New("hosting.new-name", "New name"), r.name, field)
	note := rest.CutTop(44)
	if r.problem != nil {
		c.Paragraph(msg.Sentence(r.problem), note, ui.Style{Size: 14, Color: ui.Danger})
	}
	invent := func() { r.edit(env.Data.FriendlyName()) }
	shell.DrawButtons(c, rest.CutTop(52),
		ui.Button{Name: msg.New("hosting.invent", "Make one up"), Icon: ui.DiceIcon, Size: 16, Do: invent},
		ui.Button{Name: doneName, Color: accent, Do: r.save},
	)
}
