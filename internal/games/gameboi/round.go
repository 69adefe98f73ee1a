package gameboi

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// together is GameBoi's match.
var together = &game.Match{
	Versions: rules.MatchVersions,
	Goal:     msg.New("gameboi.match.goal", "Take turns at sums, a pattern and a secret sign."),
	Help:     msg.New("gameboi.match.help", "Easier sums and a shorter pattern"),
	NewView:  newRoundView,
}

// player is one of those in a match.
type player struct {
	game.Seat
	number sim.Seat
}

// drawTag draws the player's shape and name from the left of a row.
func (p player) drawTag(c *ui.Canvas, row ui.Rect) {
	p.DrawBadge(c, row.CutLeft(row.H+6).Center(), row.H)
	size := row.H * 0.8
	c.Label(ui.Shorten(p.Label, 12, row.W), row, ui.Style{Size: size, Color: p.Color, Align: ui.AlignLeft})
}

// roundView takes a round of a match from turn to turn.
type roundView struct {
	*show
	players  []player
	screen   screen
	openedAt ui.Time
}

func newRoundView(play game.MatchPlay) game.View {
	v := &roundView{show: &show{play: play}}
	for number, seat := range play.Seats() {
		v.players = append(v.players, player{Seat: seat, number: sim.Seat(number)})
	}
	v.beginTurn(v.round().Index())
	v.openedAt = 0
	return v
}

func (v *roundView) round() *rules.Round { return v.play.State().(*rules.Round) }

func (v *roundView) open(next screen) {
	v.screen = next
	v.openedAt = v.play.Now()
	v.play.Focus("")
}

// beginTurn asks for the device to be passed to a person. After the last turn, it shows the signs.
func (v *roundView) beginTurn(index int) {
	v.levelIndex = index
	v.roundEndedAt = 0
	if index == len(v.round().Turns) {
		v.player = nil
		v.open(openShowdown(v))
		return
	}
	v.player = &v.players[v.round().Turns[index].Seat]
	if v.isWatching() {
		v.openLevel()
	} else {
		v.open(openHandover(v))
	}
}

// openLevel opens the screen on which the turn is played.
func (v *roundView) openLevel() {
	switch level := v.level().(type) {
	case *rules.Maths:
		v.say(neutral, msg.New("gameboi.match.sums", "Over to you, {name}!", v.player.Label))
		v.open(newMaths(v.show))
	case *rules.Colours:
		v.say(neutral, msg.New("gameboi.match.pattern", "Here is your pattern, {name}.", v.player.Label))
		v.open(&colours{show: v.show, repeating: level.Phase == rules.Repeating && !v.isWatching()})
	default:
		v.open(openPick(v))
	}
}

// takeTurn is for the press that says that the right person has the device.
func (v *roundView) takeTurn() {
	v.openLevel()
	k, isColours := v.screen.(*colours)
	switch {
	case !isColours:
	case k.repeating:
		v.say(neutral, patternResumed)
	default:
		k.start()
	}
}

// Handle implements [game.View]. No key does anything on a robot's turn.
func (v *roundView) Handle(e ui.Event) bool {
	if v.player == nil || v.isWatching() {
		return false
	}
	v.noteKeyboard(e)
	return v.screen.handle(e)
}

// Cue implements [game.View]. It first opens the screen of the cue's turn, in case the move did not wait for that.
func (v *roundView) Cue(cue sim.Cue) {
	if cue.N != v.levelIndex {
		v.beginTurn(cue.N)
	}
	if _, isWaiting := v.screen.(*handover); isWaiting {
		v.openLevel()
	}
	v.awaitingCue = false
	v.screen.cue(cue.Name)
}

// Step lets time pass, and begins the next turn when this one has been shown.
func (v *roundView) Step() {
	if v.screen.step() {
		v.beginTurn(v.levelIndex + 1)
	}
}

// Narrating reports whether the outcome of a move is still being shown.
func (v *roundView) Narrating() bool { return v.screen.narrating() }

// Draw implements [game.View].
func (v *roundView) Draw(c *ui.Canvas, area ui.Rect) { v.drawScreen(c, area, v.screen, v.openedAt) }
