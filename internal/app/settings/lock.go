package settings

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// lockScreen sets the device's lock, and removes it.
type lockScreen struct {
	ui.Passive
	env shell.Env
}

// LockButton leads to the screen of the lock.
func LockButton(env shell.Env) ui.Button {
	open := func() { env.Push(&lockScreen{env: env}) }
	return ui.Button{Name: shell.LockTitle, Icon: shell.PadlockIcon, Do: open}
}

// choosePIN asks for it twice, since a slip of the finger would lock the grown-up out.
func (s *lockScreen) choosePIN() {
	choose := msg.New("lock.choose", "Choose a PIN of 4 digits")
	pad := s.env.NewPINPad(choose)
	first := ""
	pad.Entered = func(pin string) {
		switch first {
		case "":
			first = pin
			pad.Prompt = msg.New("lock.repeat", "Type it again")
			s.env.Announce(pad.Prompt.String())
		case pin:
			s.env.Stage.Pop()
			s.env.Guard(func() { s.lock(pin) }) // Another window may have set a lock meanwhile.
		default:
			first = ""
			pad.Prompt = choose
			pad.Refuse(msg.New("lock.mismatch", "The two were not the same"))
		}
	}
	s.env.Push(pad)
}

var lockIsOn = msg.New("lock.on", "The lock is on")

func (s *lockScreen) lock(pin string) {
	s.env.Data.SetPIN(pin)
	s.env.Announce(lockIsOn.String())
}

func (s *lockScreen) Draw(c *ui.Canvas) {
	rest := shell.Padded(s.env.TitleBar(c, shell.LockTitle.String()))
	state := msg.New("lock.removed", "The lock is off")
	color := ui.Quiet
	button := ui.Button{Name: msg.New("lock.set", "Set a PIN"), Color: ui.Yellow, Do: s.choosePIN}
	if s.env.Data.Lock().IsSet() {
		state = lockIsOn
		color = ui.Green
		button = ui.Button{Name: msg.New("lock.remove", "Remove the lock"), Color: ui.Edge}
		button.Do = s.env.Guarded(s.env.RemoveLock)
	}
	button.Default = true

	var picture ui.Rect
	if c.IsWide() {
		picture = shell.CutPicture(&rest)
	} else {
		picture = rest.CutTop(rest.H * 0.36)
	}
	shell.DrawEmblem(c, picture, shell.PadlockIcon, 24, color)
	foot := rest.CutBottom(58)
	rest = ui.Around(rest.Center(), rest.W, min(rest.H-ui.Gap, 240))
	c.Label(state.String(), rest.CutTop(40), ui.Style{Size: 24, Color: color})
	about := msg.Text("lock.about",
		"With a lock, it takes your PIN to delete, to import, to go online or to turn Little off.")
	c.Paragraph(about, rest.CutTop(rest.H*0.6), ui.Style{Size: 16, Color: ui.Light})
	reassurance := msg.Text("lock.about-forgetting", "It is for this device. If you forget it, nothing is lost.")
	c.Paragraph(reassurance, rest, ui.Style{Size: 14, Color: ui.Quiet})
	c.Button(foot, button)
}
