// Package rooms has a player's screens of a live room: joining it, waiting in it and playing its rounds.
package rooms

import (
	"pocketarcade/internal/app/hosting"
	"pocketarcade/internal/app/settings"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online/live"
	"pocketarcade/internal/ui"
)

// longestTyped bounds what the fields hold.
const longestTyped = 100

var joinTitle = msg.New("rooms.join.title", "Join a room")

// doorIcon is an arrow that goes in at a door.
var doorIcon = ui.NewSprite(
	ui.Stroke(ui.Tinted, 2.4, ui.Polyline(1, -9, 8, -9, 8, 9, 1, 9)),
	ui.Stroke(ui.Tinted, 2.4, ui.Polyline(-9, 0, 2, 0), ui.Polyline(-2, -4.5, 2.5, 0, -2, 4.5)),
)

// IsOffered reports whether there is a server, or one can be named.
func IsOffered(arcade *shell.Arcade) bool {
	return arcade.Data.Server() != "" || arcade.Platform.Dial != nil
}

// Button leads to the screen that asks for a code.
func Button(arcade *shell.Arcade) ui.Button {
	return ui.Button{Name: joinTitle, Icon: doorIcon, Do: func() { arcade.Push(newJoining(arcade, "", nil)) }}
}

// Open joins the room that an address names.
func Open(arcade *shell.Arcade, typed string) {
	code, err := live.CleanCode(typed)
	switch {
	case !IsOffered(arcade):
		arcade.Tell(joinTitle.String(), msg.Text("rooms.join.no-server",
			"Rooms need the host's own server. Open the address that is on the host's screen."))
	case err != nil || arcade.Data.Server() == "":
		arcade.Push(newJoining(arcade, code, err))
	default:
		arcade.GuardRoom(code, func() { arcade.Push(newScreen(arcade, code)) })
	}
}

// joining asks for a room's code and, on the desktop, for its server.
type joining struct {
	ui.Passive
	env           shell.Env
	opened        ui.Time
	code, address string
	problem       string
}

// newJoining takes what went wrong with an earlier try, or nil.
func newJoining(arcade *shell.Arcade, code string, problem error) *joining {
	j := &joining{env: arcade.For(nil), opened: arcade.Now(), code: code, address: arcade.Data.Server()}
	if problem != nil {
		j.refuse(problem)
	}
	return j
}

func (j *joining) refuse(problem error) {
	j.problem = msg.Sentence(problem)
	j.env.Refuse(j.problem)
}

func (j *joining) join() { j.env.Guard(j.enter) }

func (j *joining) enter() {
	code, err := live.CleanCode(j.code)
	isNewServer := j.address == "" || j.address != j.env.Data.Server()
	if err == nil && isNewServer {
		err = settings.UseServer(j.env.Arcade, j.address)
	}
	if err != nil {
		j.refuse(err)
		return
	}
	j.env.Stage.Replace(newScreen(j.env.Arcade, code))
}

// Draw keeps the fields near the top, where a phone's keyboard does not cover them.
func (j *joining) Draw(c *ui.Canvas) {
	rest := shell.Padded(j.env.TitleBar(c, joinTitle.String()))
	var picture ui.Rect
	if c.IsWide() {
		picture = shell.CutPicture(&rest)
	}
	host := rest.CutBottom(48)
	if c.IsWide() {
		rest = ui.Around(rest.Center(), rest.W, 290)
	}
	about := msg.Text("rooms.join.about", "Type the code that is on the host's screen.")
	c.Paragraph(about, rest.CutTop(50), ui.Style{Size: 16, Color: ui.Light})
	needsAddress := j.env.Data.Server() == ""
	if j.env.Platform.Dial != nil {
		j.drawField(c, &rest, settings.ServerAddress, &j.address, ui.Behaviour{Default: needsAddress})
	}
	codeField := ui.Behaviour{Default: !needsAddress, Digits: true}
	j.drawField(c, &rest, msg.New("rooms.join.code", "Room code"), &j.code, codeField)
	c.Button(rest.CutTop(56), ui.Button{Name: msg.New("rooms.join.join", "Join"), Color: ui.Green, Do: j.join})
	problem := rest.CutTop(60)
	if j.problem != "" {
		c.Paragraph(j.problem, problem.Inset(0, 4), ui.Style{Size: 15, Color: ui.Orange})
	}
	if !c.IsWide() {
		picture = rest
	}
	drawClass(c, picture, j.opened)
	c.Button(host, hosting.Button(j.env.Arcade))
}

func (j *joining) drawField(c *ui.Canvas, rest *ui.Rect, name msg.Message, text *string, field ui.Behaviour) {
	field.Do = j.join
	field.Edit = func(typed string) {
		*text = ui.FirstCharacters(typed, longestTyped)
		j.problem = ""
	}
	c.TextField(rest.CutTop(52), name, *text, field)
	rest.CutTop(ui.Gap)
}

// drawClass draws two rows of players, who jump in a wave.
func drawClass(c *ui.Canvas, box ui.Rect, opened ui.Time) {
	const columns = 5
	t := c.Flourish(opened, 1.6)
	size := min(box.W/columns, box.H/2.2, 96)
	box = ui.Around(box.Center(), size*columns, size*2.2)
	for i := range 2 * columns {
		seat := box.Row(i/columns, 2, 0).Column(i%columns, columns, 0)
		delay := 0.06 * float64(i)
		at := seat.Center().Shift(0, -0.25*size*ui.Bump(ui.Span(t, delay, delay+0.35)))
		c.Disc(seat.Center(), 0.47*size, ui.Panel)
		shell.Look{Icon: i % len(shell.FreeAvatars)}.DrawIcon(c, at, 0.68*size)
	}
}
