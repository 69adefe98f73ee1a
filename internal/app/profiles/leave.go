package profiles

import (
	"errors"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

var leaveDevice = msg.New("leave.offer", "Leave this device")

// leaving takes the playing profile off the device, once the server is known to have all its games.
type leaving struct {
	env      shell.Env
	profile  identity.ID
	checking *userdata.Pending[struct{}]
	// isConfirmed is true while the last check, after the player's yes, is being made.
	isConfirmed bool
	problem     error
	code        string
}

func newLeaving(env shell.Env) *leaving {
	l := &leaving{env: env, profile: env.Me()}
	l.check()
	return l
}

func (l *leaving) check() {
	l.problem = nil
	l.checking = l.env.Data.KeepNow()
}

// confirm checks again, as another window may have played while the player copied their code.
func (l *leaving) confirm() {
	l.isConfirmed = true
	l.check()
}

func (*leaving) Handle(ui.Event) bool { return false }

func (l *leaving) Update(ui.Time) {
	_, ended, err := userdata.Take(&l.checking)
	if !ended {
		return
	}
	l.problem = err
	l.code = l.env.Data.Uploader().Keeping(l.profile).Code
	if err != nil || !l.isConfirmed {
		l.isConfirmed = false
		return
	}
	profile, _ := l.env.Data.Find(l.profile)
	l.env.Data.Delete(l.profile)
	l.env.ApplySettings()
	l.env.Stage.Pop()
	l.env.Notify(
		msg.Text("leave.done", "Bye, {name}! Your games are safe on {server}.", profile.Name, l.env.ServerName()),
	)
}

func (l *leaving) Draw(c *ui.Canvas) {
	shell.DrawMyBackdrop(l.env, c)
	rest := shell.Padded(l.env.TitleBar(c, leaveDevice.String()))
	look := l.env.LookOf(l.profile)
	if c.IsWide() {
		look.DrawPortrait(c, shell.CutPicture(&rest), l.env.Data.Profile().Name)
	} else {
		portrait := rest.CutTop((rest.H - 56) * 0.3)
		look.DrawIcon(c, portrait.Center(), min(portrait.H*0.8, 140))
	}
	button := rest.CutBottom(56)
	style := ui.Style{Size: 15, Color: ui.Light}
	switch {
	case l.checking != nil:
		c.Paragraph(msg.Text("leave.checking", "Making sure that your games are safe…"), rest, style)
	case l.problem != nil:
		c.Paragraph(l.explain(), rest, style)
		c.Button(button, ui.Button{Name: shell.TryAgain, Color: ui.Light, Default: true, Do: l.check})
	default:
		DrawCode(c, rest.CutTop(84), msg.Text("keep.your-code", "Your code"), l.code)
		text := msg.Text("leave.about", "Your games stay on {server}, and go from this device. "+
			"Write your code down. To come back, choose “{button}”.", l.env.ServerName(), playedBefore)
		c.Paragraph(text, rest, style)
		c.Button(button, ui.Button{Name: msg.New("leave.go", "Leave"), Color: ui.Yellow, Do: l.confirm})
	}
}

func (l *leaving) explain() string {
	reason := shell.Trouble(l.problem)
	if errors.Is(l.problem, online.ErrPartly) || errors.Is(l.problem, online.ErrNoRoom) {
		return msg.Text("leave.export-first",
			"{reason} To take them with you, export them in Settings, and then delete your player.", reason)
	}
	return msg.Text("leave.not-now", "{reason} Your games stay on this device for now, so that none is lost.", reason)
}
