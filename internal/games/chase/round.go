package chase

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

const (
	// A round is drawn in a square of roundSize units. Its floor is that less a margin for the rim.
	roundSize   = 2*rules.RoundSide + 2*roundMargin
	roundMargin = 4
)

var roundField = field{
	box:  ui.Rect{W: roundSize, H: roundSize}.Inset(roundMargin, roundMargin),
	unit: 2,
}

var roundSounds = map[string]*sound.Sound{
	rules.CuePop: sound.Effect(0.8,
		sound.Tone{Timbre: sound.Pure, Length: 0.07, Pitch: 300, To: 1400},
		sound.Tone{Timbre: sound.Noise, At: 0.04, Length: 0.14, Pitch: 3800, To: 900, Gain: 0.6},
	),
	rules.CueStumble: sound.Refusal,
	rules.CueBubble:  sound.Effect(0.6, sound.Run(sound.Pure, 0.05, 0.12, "c5 e5 g5 c6 e6")...),
	rules.CueBoo: sound.Effect(0.6,
		sound.Tone{Timbre: sound.Reed, Length: 0.14, Pitch: 260, To: 520},
		sound.Tone{Timbre: sound.Reed, At: 0.13, Length: 0.3, Pitch: 520, To: 200},
	),
}

// roundView shows a round of a match, and steers each person's player.
type roundView struct {
	play     game.MatchPlay
	round    *rules.Round
	seats    []game.Seat
	steering game.Steering

	floor   floor
	effects ui.Effects
	// trails holds each seat's latest footprints.
	trails    [sim.MaxSeats][roundPuffs]footprint
	tookGemAt [sim.MaxSeats]ui.Time
}

func newRoundView(play game.MatchPlay) game.View {
	round := play.State().(*rules.Round)
	held := func(seat sim.Seat) sim.Point { return round.Runners[seat].Held }
	return &roundView{
		play:     play,
		round:    round,
		seats:    play.Seats(),
		steering: game.Steering{Play: play, Held: held, Move: rules.Move},
		floor:    floor{backdrop: newRoundBackdrop(round.Wave)},
	}
}

func newRoundBackdrop(wave int) *ui.Sprite {
	return newBackdrop(paletteOf(wave), ui.Pt(roundField.box.W, roundField.box.H))
}

func (v *roundView) Handle(e ui.Event) bool { return v.steering.Read(e) }
func (v *roundView) BeforeTick()            { v.steering.Update() }

// Step leaves a footprint for each free player, once in every puffTicks.
func (v *roundView) Step() {
	tick, _ := v.play.Ticks()
	for seat := range v.round.Runners {
		runner := &v.round.Runners[seat]
		step := &v.trails[seat][tick/puffTicks%roundPuffs]
		isMoving := runner.At != runner.Was && !v.round.IsDecided()
		if isMoving && !runner.IsGhost() && tick-step.tick >= puffTicks {
			*step = footprint{at: roundField.glide(&runner.Body, 0), tick: tick}
		}
	}
}

func (v *roundView) Cue(cue sim.Cue) {
	now := v.play.Now()
	at := roundField.centre(cue.At)
	seat := v.seats[cue.Seat]
	v.play.Sound(cueSounds[cue.Name])
	v.play.Sound(roundSounds[cue.Name])
	switch cue.Name {
	case rules.CueGem:
		v.tookGemAt[cue.Seat] = now
		v.play.Sound(gemSounds[(v.round.Runners[cue.Seat].Pouch+rules.GemsPerBubble-1)%len(gemSounds)])
		v.effects.Burst(now, at, 24, ui.Yellow)
	case rules.CueBubble:
		v.effects.Burst(now, at, 40, ui.White)
		v.play.Announce(msg.Text("chase.match.bubble-news", "{player} earned a bubble", seat.Label))
	case rules.CuePop:
		v.effects.Burst(now, at, 46, ui.White)
		v.exclaim(at, msg.Text("chase.match.pop", "Pop!"), seat.Color)
		v.play.Announce(msg.Text("chase.match.pop-news", "{player} lost a bubble", seat.Label))
	case rules.CueStumble:
		v.exclaim(at, msg.Text("chase.match.stumble", "Careful!"), seat.Color)
	case rules.CueCaught:
		v.effects.Shake(now)
		v.effects.Burst(now, at, 60, seat.Color)
		v.exclaim(at, msg.Text("chase.game-over", "Caught!"), seat.Color)
		v.play.Announce(msg.Text("chase.match.caught-news", "{player} is caught, and is a ghost", seat.Label))
	case rules.CueBoo:
		v.effects.Burst(now, at, 30, seat.Color)
		v.exclaim(at, msg.Text("chase.match.boo", "Boo!"), seat.Color)
	case rules.CueWarning:
		v.play.Announce(enemyWarning(roundField.box, at))
	case rules.CueEnemy:
		v.effects.Burst(now, at, 28, roundEnemyColors[cue.N])
	case rules.CueFaster:
		v.floor.speedUp(now, newRoundBackdrop(v.round.Wave))
	}
}

// exclaim floats a word up from a place, and keeps it inside the arena.
func (v *roundView) exclaim(at ui.Point, word string, color ui.Color) {
	const margin = 46
	at.X = min(max(at.X, margin), roundSize-margin)
	at.Y = max(at.Y, margin)
	v.effects.Float(v.play.Now(), at, word, color)
}
