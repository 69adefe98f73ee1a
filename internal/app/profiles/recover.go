package profiles

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/kept"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

var playedBefore = msg.New("recover.offer", "I have played here before")

// recovery asks for a recovery code, and makes its player the one who is playing.
type recovery struct {
	env   shell.Env
	then  func()
	typed string
	// problem is why the last try failed.
	problem string
	asking  *userdata.Pending[identity.ID]
	// found is the player who is on their way into the list of profiles, or zero.
	found identity.ID
}

func (*recovery) Handle(ui.Event) bool { return false }

func (r *recovery) Update(ui.Time) {
	id, ended, err := userdata.Take(&r.asking)
	if err != nil {
		r.refuse(shell.Trouble(err))
	} else if ended {
		r.found = id
	}
	profile, hasArrived := r.env.Data.Find(r.found)
	if !hasArrived {
		return
	}
	r.env.Data.Use(profile.ID)
	r.env.ApplySettings()
	r.env.Stage.Pop()
	r.env.Notify(msg.Text("recover.welcome", "Welcome back, {name}!", profile.Name))
	r.then()
}

func (r *recovery) isBusy() bool { return r.asking != nil || r.found != identity.ID{} }

func (r *recovery) edit(text string) {
	const longest = 24
	r.typed = ui.FirstCharacters(text, longest)
	r.problem = ""
}

func (r *recovery) refuse(problem string) {
	r.problem = problem
	r.env.Refuse(problem)
}

func (r *recovery) ask() {
	if r.isBusy() {
		return
	}
	code, ok := kept.ParseCode(r.typed)
	if !ok {
		r.refuse(
			msg.Text("recover.bad-form", "A code has 12 letters and numbers. It never has A, E, I, O, U, Y, 0 or 1."),
		)
		return
	}
	r.problem = ""
	r.asking = r.env.Data.Recover(code)
}

func (r *recovery) Draw(c *ui.Canvas) {
	shell.DrawMyBackdrop(r.env, c)
	rest := shell.Padded(r.env.TitleBar(c, msg.Text("recover.title", "Welcome back")))
	var aside ui.Rect
	if c.IsWide() {
		rest, aside = shell.Halves(rest)
	}
	// The field and its button stay at the top, where a phone's keyboard does not cover them.
	prompt := msg.Text("recover.prompt", "What is your code?")
	c.Paragraph(prompt, rest.CutTop(44), ui.Style{Size: 18, Color: ui.Light})
	field := ui.Behaviour{Default: true, Do: r.ask, Edit: r.edit}
	c.TextField(rest.CutTop(52), msg.New("recover.code", "Your code"), r.typed, field)
	rest.CutTop(ui.Gap)
	c.Button(rest.CutTop(54), ui.Button{Name: msg.New("recover.go", "Get my games"), Color: ui.Yellow, Do: r.ask})

	note := rest.CutTop(60)
	if r.isBusy() {
		c.Label(msg.Text("recover.asking", "Looking for your games…"), note, ui.Style{Size: 15, Color: ui.Light})
	} else if r.problem != "" {
		c.Paragraph(r.problem, note, ui.Style{Size: 14, Color: ui.Danger})
	}
	if c.IsWide() {
		c.Box(aside, ui.Corner+5, ui.Backdrop.Fade(0.35))
		rest = aside.Inset(ui.Margin, 40)
		friends := rest.CutTop(130).Narrowed(300)
		for i := range 3 {
			shell.Look{Icon: i}.DrawIcon(c, friends.Column(i, 3, 0).Center(), 76)
		}
	}
	help := msg.Text("recover.help", "Lost your code? Ask the grown-up who runs {server}. They can show it to you.",
		r.env.ServerName())
	c.Paragraph(help, rest.CutBottom(64), ui.Style{Size: 14, Color: ui.Quiet})
	caption := msg.Text("recover.example", "A code looks like this")
	DrawCode(c, ui.Around(rest.Center(), 220, 56), caption, "7KQM-2XDF-9RTB")
}

// DrawCode draws a recovery code on a ticket, under a caption.
func DrawCode(c *ui.Canvas, box ui.Rect, caption, code string) {
	c.Box(box, ui.Corner, ui.Dark)
	c.Outline(box, ui.Corner, 2, ui.Edge)
	box = box.Inset(ui.Gap, 4)
	c.Label(caption, box.CutTop(20), ui.Style{Size: 12, Color: ui.Quiet})
	c.Label(msg.Verbatim(code).String(), box, ui.Style{Size: min(box.H*0.62, 27), Color: ui.Yellow})
}
