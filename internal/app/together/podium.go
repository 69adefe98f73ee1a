package together

import (
	"slices"

	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/match"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/order"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// deafSeconds is how long the podium ignores the keys of play, which somebody is still pressing.
const deafSeconds = 1.2

// podium ends a match.
type podium struct {
	ending shell.Ending
	places []ui.Placing
	title  msg.Message
	opened ui.Time
}

func showPodium(ending shell.Ending) {
	play.ShowVerdict(ending, 0, func() {
		env := ending.Env
		p := newPodium(ending)
		env.Stage.Replace(p)
		env.Sound(sound.Fanfare)
		env.Announce(summary(ending.State).String())
	})
}

func newPodium(ending shell.Ending) *podium {
	state := ending.State.(*match.State)
	seats := seatsOf(state.Players())
	scores := match.Scores(state.Standings())
	p := &podium{ending: ending, title: verdict(seats, scores), opened: ending.Env.Now()}
	for i, seat := range seats {
		place := match.Place(scores, sim.Seat(i))
		p.places = append(p.places, ui.Placing{
			Place: place,
			Name:  seat.Label,
			Score: scores[i],
			Color: seat.Color,
			Figure: func(c *ui.Canvas, at ui.Point, size float64) {
				seat.DrawMascot(c, at, size, ui.Pt(0, -0.7))
				if place == 1 {
					shell.DrawCrown(c, at, size)
				}
			},
		})
	}
	order.Sort(p.places, func(a, b ui.Placing) int { return a.Place - b.Place })
	return p
}

func (p *podium) Handle(e ui.Event) bool {
	isOfPlay := e.Action.IsDirection() || e.Action == ui.Confirm || e.Device != ui.MainDevice
	return isOfPlay && p.ending.Env.Now()-p.opened < deafSeconds
}

// Update keeps a gamepad's B button, which is the action in play, from going back too soon.
func (p *podium) Update(now ui.Time) {
	seating := p.ending.Env.Stage.Seating
	seating.Rebind(nil)
	if now-p.opened < deafSeconds {
		seating.Rebind(ui.Bindings{"PadB": ui.Confirm})
	}
}

// rematch has the same players, content and options, but for the speed, which is a setting that may have changed.
func (p *podium) rematch() shell.Launch {
	played := p.ending.Outcome.Run
	isSpeed := func(option sim.Setting) bool { return option.Key == sim.Speed.Key }
	return shell.Launch{
		Players: played.Players,
		Own:     game.Content{Data: played.Content},
		Options: slices.DeleteFunc(slices.Clone(played.Options), isSpeed),
	}
}

func (p *podium) Draw(c *ui.Canvas) {
	env := p.ending.Env
	env.Page(c, p.title.String())
	room := shell.Padded(c.TitleBar(env.Game.Info.Title.String(), env.Back))
	room = ui.Around(room.Center(), min(room.W, 620), room.H)
	buttons := room.CutBottom(56)
	room.CutBottom(ui.Margin)
	c.Paragraph(p.title.String(), room.CutTop(max(48, room.H*0.14)), ui.Style{Size: 32, Color: ui.Yellow})
	c.Podium(room, p.places, p.opened)
	c.Progress(p.opened, deafSeconds) // Update needs frames for so long.

	watch := ui.Button{Name: shell.Watch, Icon: ui.WatchIcon, Size: 16}
	watch.Do = func() { play.WatchResult(env.Arcade, p.ending.Outcome.Result) }
	c.Button(buttons.CutLeft(buttons.W*0.38), watch)
	buttons.CutLeft(ui.Gap)
	rematch := play.AgainButton(env, p.rematch())
	rematch.Name = msg.New("together.rematch", "Rematch")
	c.Button(buttons, rematch)
	c.Confetti(p.opened)
}
