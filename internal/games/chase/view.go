package chase

import (
	"fmt"
	"slices"
	"strconv"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// view draws a run smoothly, between its last two ticks. Once the player is caught,
// it draws everything exactly where the rules have it.
type view struct {
	solo
	state    *rules.State
	floor    floor
	caughtAt ui.Time
}

func newView(play game.Play) game.View {
	state := play.State().(*rules.State)
	return &view{
		solo:  newSolo(play, &state.Player, state.Arena),
		state: state,
		floor: floor{backdrop: newArenaBackdrop(state.Wave)},
	}
}

func (v *view) Step() {
	v.hero.step(func(gap int) bool {
		return slices.ContainsFunc(
			v.state.Enemies,
			func(e rules.Enemy) bool { return e.Within(gap, v.state.Player.Sprite) },
		)
	})
}

func (v *view) Cue(cue sim.Cue) {
	now := v.play.Now()
	at := v.field.centre(cue.At)
	v.play.Sound(cueSounds[cue.Name])
	switch cue.Name {
	case rules.CueGem:
		v.hero.tookGemAt = now
		v.play.Sound(gemSounds[min(v.state.Chain, len(gemSounds))-1])
		v.effects.Burst(now, at, 24, ui.Yellow)
		v.effects.Float(now, ui.Pt(at.X, max(at.Y, v.field.box.Y+44)), fmt.Sprintf("+%d", cue.N), ui.Yellow)
	case rules.CueWarning:
		v.play.Announce(enemyWarning(v.field.box, at))
	case rules.CueEnemy:
		v.effects.Burst(now, at, 28, enemyColors[cue.N])
	case rules.CueFaster:
		v.floor.speedUp(now, newArenaBackdrop(v.state.Wave))
		score := strconv.Itoa(v.state.Status().Score)
		v.play.Announce(msg.Text("chase.faster-news", "Faster. Score {score}", score))
	case rules.CueCaught:
		v.caughtAt = now
		v.effects.Shake(now)
	}
}

// enemyWarning tells a screen reader in which quarter of the arena an enemy will appear.
func enemyWarning(arena ui.Rect, at ui.Point) string {
	isBottom := at.Y > arena.Center().Y
	isRight := at.X > arena.Center().X
	switch {
	case isBottom && isRight:
		return msg.Text("chase.warning.bottom-right", "Enemy coming, bottom right")
	case isBottom:
		return msg.Text("chase.warning.bottom-left", "Enemy coming, bottom left")
	case isRight:
		return msg.Text("chase.warning.top-right", "Enemy coming, top right")
	default:
		return msg.Text("chase.warning.top-left", "Enemy coming, top left")
	}
}
