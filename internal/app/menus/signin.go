package menus

import (
	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/profiles"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

// NewSignIn returns a screen that asks who is playing, and then resumes their run of the game or
// starts one. It can stand in for a main screen. Any buttons go beside How to play.
func NewSignIn(env shell.Env, launch shell.Launch, buttons ...ui.Button) ui.Screen {
	s := &signIn{env: env, launch: launch, list: profiles.NewList(env)}
	s.list.NeedsLook = true
	s.list.Proceed = s.proceed
	s.list.Standing = s.standing
	s.list.DrawBanner = func(c *ui.Canvas, box ui.Rect) { env.Game.Info.Poster(c, box, 0) }
	s.list.DrawBeside = s.startOverButton
	s.list.Footer = append([]ui.Button{env.HowToButton()}, buttons...)
	if len(s.list.Footer) > 2 { // Three names leave no room for icons.
		for i := range s.list.Footer {
			s.list.Footer[i].Icon = nil
		}
	}
	return s.list
}

type signIn struct {
	env    shell.Env
	launch shell.Launch
	list   *profiles.List
}

// proceed takes a Little player to the game's Little mode, if it has one.
func (s *signIn) proceed() {
	_, hasLittleMode := s.env.Game.Mode(shell.LittleMode)
	if hasLittleMode && s.env.IsLittle() {
		s.env.Open(shell.Launch{})
		return
	}
	s.enter(play.ResumeOrNew(s.env, s.launch))
}

func (s *signIn) standing(profile store.Profile) msg.Message {
	standing, _ := s.env.Standing(profile.ID)
	if standing.IsZero() {
		return msg.New("sign-in.ready", "Ready to play")
	}
	return standing
}

// startOver begins a run with the profile's present options, in place of its unfinished one.
func (s *signIn) startOver() {
	play.StartOver(s.env, &s.list.Dialog, func() { s.enter(play.New(s.env, s.launch)) })
}

func (s *signIn) enter(screen *play.Screen, err error) {
	if err == nil {
		s.env.Push(screen)
		return
	}
	s.list.Dialog.Open(s.env.Now(), shell.CannotPlay.String(), msg.Sentence(err),
		ui.Button{Name: shell.KeepIt, Color: s.env.Game.Info.Accent, Default: true},
		ui.Button{Name: shell.StartOver, Do: s.startOver},
	)
}

// startOverButton is only for a player who has a run waiting, and would be taken to it.
func (s *signIn) startOverButton(row *ui.Rect, profile store.Profile) func(*ui.Canvas) {
	_, isWaiting := s.env.Data.Saved(profile.ID, s.env.Game.ID())
	if !isWaiting || s.env.Data.IsLittle(profile.ID) {
		return nil
	}
	box := row.CutRight(ui.TouchTarget)
	row.CutRight(4)
	return func(c *ui.Canvas) {
		c.Button(box, ui.Button{
			Name:     shell.StartOver,
			ID:       "start over " + profile.ID.String(),
			Value:    msg.Text("sign-in.as", "As {name}", profile.Name),
			IconOnly: true,
			Color:    ui.Edge,
			Scroll:   s.list.Scroll,
			Do:       func() { s.list.SignIn(profile, s.startOver) },
			Face: func(face ui.Rect) {
				face = ui.Around(face.Center(), face.W, 48)
				c.Sprite(ui.UndoIcon, ui.Pose{At: face.CutTop(22).Center(), Scale: 0.9, Tint: ui.Light})
				c.Words(shell.StartOver.String(), face, ui.Style{Size: 11, Color: ui.Light})
			},
		})
	}
}
