package together

import (
	"slices"

	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

var joinSound = sound.Effect(0.5, sound.Run(sound.Bell, 0.06, 0.25, "g5 c6 e6")...)

// lobby is where players take their seats and choose a game.
type lobby struct {
	env    shell.Env
	dialog shell.Dialog
	// chairs has one for each corner.
	chairs [sim.MaxSeats]chair
	// refusedAt is when a game was last chosen with too few players.
	refusedAt ui.Time
}

type chair struct {
	player sim.Player
	// takenAt is 0 while the chair is free.
	takenAt ui.Time
}

func (c chair) isTaken() bool { return c.takenAt != 0 }

// Open goes to the screen on which players take their seats.
func Open(arcade *shell.Arcade) { arcade.Push(&lobby{env: arcade.For(nil)}) }

func openLobby(env shell.Env, _ shell.Launch) ui.Screen { return &lobby{env: env.For(nil)} }

// Handle seats whoever presses a gamepad or a set of keys for the first time. Their later presses
// work the screen as usual.
func (l *lobby) Handle(e ui.Event) bool {
	if l.dialog.IsOpen() {
		return l.dialog.Handle(e)
	}
	if e.Kind != ui.KeyDown {
		return false
	}
	presser, found := holderOf(e)
	if !found || l.isSeated(presser) {
		return false
	}
	corner, isFree := l.freeCorner(presser)
	if isFree {
		l.seatPerson(corner, presser)
	}
	return isFree
}

// Update keeps the gamepads apart, so that two on which the same button is down are both heard.
func (l *lobby) Update(ui.Time) {
	const mostGamepads = 16
	for index := range mostGamepads {
		l.env.Stage.Seating.AssignDevice(ui.Gamepad(index), sim.Seat(index))
	}
}

func (l *lobby) isSeated(h holder) bool {
	return slices.ContainsFunc(l.players(), func(p sim.Player) bool { return holder(p.Holder) == h })
}

// freeCorner prefers, for a set of keys, the corner of the same number. That puts the left hand of
// the keyboard at the left of the screen.
func (l *lobby) freeCorner(h holder) (corner int, found bool) {
	if h.keys() != nil && !l.chairs[h-firstKeySet].isTaken() {
		return int(h - firstKeySet), true
	}
	corner = slices.IndexFunc(l.chairs[:], func(c chair) bool { return !c.isTaken() })
	return corner, corner >= 0
}

// seatPerson takes the first person for the profile that is playing, and the others for guests.
func (l *lobby) seatPerson(corner int, h holder) {
	player := sim.Player{Corner: corner, Holder: int(h)}
	isFirst := !slices.ContainsFunc(l.players(), isPerson)
	if isFirst {
		player.Name = l.env.Data.Profile().Name
	}
	l.seat(player)
}

func (l *lobby) seat(player sim.Player) {
	l.chairs[player.Corner] = chair{player: player, takenAt: l.env.Now()}
	l.env.Sound(joinSound)
	l.env.Announce(msg.Text("together.joined", "{player} has joined", nameOf(player)))
	l.env.Stage.ResetFocus()
}

func (l *lobby) players() []sim.Player {
	var players []sim.Player
	for _, c := range l.chairs {
		if c.isTaken() {
			players = append(players, c.player)
		}
	}
	return players
}

// matches returns those that can be chosen, with the party last.
func (l *lobby) matches() shell.Registry {
	return slices.DeleteFunc(
		slices.Clone(l.env.Playable),
		func(g *shell.Game) bool { return !g.Rules.Current().Seated },
	)
}

// waiting returns the unfinished match that was played last.
func (l *lobby) waiting() (g *shell.Game, latest store.Save) {
	for _, candidate := range l.matches() {
		save, found := l.env.Data.Saved(l.env.Me(), candidate.ID())
		if found && save.SavedAt >= latest.SavedAt {
			g = candidate
			latest = save
		}
	}
	return g, latest
}

func (l *lobby) resume(g *shell.Game) { l.env.Push(play.AtOnce(l.env.For(g), shell.Launch{})) }

// choose starts a match, once any questions about it have been answered.
func (l *lobby) choose(g *shell.Game) {
	if len(l.players()) < sim.MinSeats {
		l.refusedAt = l.env.Now()
		l.env.Refuse(tooFew.String())
		return
	}
	way := l.wayOf(g)
	if way.Key == "" {
		l.start(g, nil)
		return
	}
	var buttons []ui.Button
	for _, value := range way.Values {
		choice := sim.Settings{{Key: way.Key, Value: value}}
		name := way.NameOf(value).Capital()
		buttons = append(
			buttons,
			ui.Button{Name: name, ID: "way " + value, Size: 17, Do: func() { l.start(g, choice) }},
		)
	}
	buttons[0].Default = true
	buttons[0].Color = g.Info.Accent
	buttons = append(buttons, ui.Button{Name: shell.Cancel, Size: 17})
	_, description := l.chosenFor(g)
	l.dialog.Open(l.env.Now(), g.Info.Title.String(), description, buttons...)
}

// chosenFor returns the content, such as a word list, that the profile has chosen for one of a match's games.
func (l *lobby) chosenFor(m *shell.Game) (content, description string) {
	for _, g := range l.env.Games {
		if g.Rules.Asset != nil && g.Rules.Asset == m.Rules.Asset {
			env := l.env.For(g)
			return env.ChosenContent(), env.DescribeContent(env.ChosenContent())
		}
	}
	return "", ""
}

// wayOf returns the option that chooses among a match's ways to play. Its key is empty if there is none.
func (l *lobby) wayOf(m *shell.Game) game.Option {
	for _, g := range l.env.Games {
		if MatchID(g) == m.ID() {
			return g.Match.Way
		}
	}
	return game.Option{}
}

func (l *lobby) start(g *shell.Game, options sim.Settings) {
	env := l.env.For(g)
	launch := shell.Launch{Players: l.players(), Options: options}
	launch.Own.Data, _ = l.chosenFor(g)
	play.StartOver(env, &l.dialog, func() { env.Push(play.Afresh(env, launch)) })
}
