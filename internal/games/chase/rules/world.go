package rules

import (
	"slices"

	"pocketarcade/internal/sim"
)

// Mark is where an enemy will appear. The enemy comes once the Clock has reached Due,
// the place is free, and it is out of the player's reach.
type Mark struct {
	Sprite
	Due int
}

// World is the arena and everything in it but the players. A solo run and a round of a match each have one.
type World struct {
	Timer
	Arena   Sprite
	Enemies []Enemy
	Marks   []Mark
	Gems    []Sprite
	// Wave counts the times that the enemies have sped up.
	Wave int

	tuning    tuning
	random    sim.Rand
	crowd     crowd
	newcomers int // how many have been marked
}

func newWorld(t tuning, setup sim.Setup, arena Sprite, beatTicks int) World {
	return World{
		Arena:  arena,
		Timer:  newTimer(setup, beatTicks),
		tuning: t,
		random: sim.NewRand(setup.Seed),
		crowd:  newCrowd(arena),
	}
}

// passTime adds a tick to the Clock, and begins a wave if one is due.
func (w *World) passTime(cues *sim.Cues) {
	w.Clock += w.speed
	if w.Clock >= (w.Wave+1)*w.tuning.waveSeconds*Second {
		w.Wave++
		cues.Emit(sim.Cue{Name: CueFaster})
	}
}

// EnemyStride returns the fine parts that a kind of enemy travels in a tick. It
// rises until it equals the player's.
func (w *World) EnemyStride(kind Kind) int {
	pace := min(w.tuning.firstPaces[kind]+w.tuning.paceGain*w.Wave, 100)
	return w.strideAt(pace)
}

// moveEnemies moves each enemy one stride towards its target.
func (w *World) moveEnemies(targetOf func(*Enemy) sim.Point) {
	var strides [Kinds]int
	for kind := range Kinds {
		strides[kind] = w.EnemyStride(kind)
	}
	w.crowd.advance(w.Enemies, &strides, targetOf)
}

// hasRoom reports whether a new enemy could have its corner at a place.
func (w *World) hasRoom(at sim.Point) bool {
	return !slices.ContainsFunc(w.Enemies, func(e Enemy) bool { return isNearer(e.At, at, spacing) })
}

// addEnemy adds an enemy and returns its kind. The kinds take turns.
func (w *World) addEnemy(place sim.Point) Kind {
	kind := Kind((len(w.Enemies) + 1) % int(Kinds))
	w.Enemies = append(w.Enemies, Enemy{Body: bodyAt(place), Kind: kind})
	w.crowd.join()
	return kind
}

func (w *World) isNewcomerDue() bool {
	nextAt := (w.newcomers + 1) * w.tuning.joinSeconds * Second
	return w.newcomers < w.tuning.maxNewcomers && w.Clock >= nextAt
}

// markNewcomer marks the place of the next enemy.
func (w *World) markNewcomer(place Sprite, cues *sim.Cues) {
	w.newcomers++
	w.Marks = append(w.Marks, Mark{Sprite: place, Due: w.Clock + Warning})
	cues.Emit(sim.Cue{Name: CueWarning, At: place.Corner()})
}

// admitNewcomer turns the first mark that is ready, and far enough from the players, into an enemy.
func (w *World) admitNewcomer(cues *sim.Cues, isFarEnough func(place Sprite) bool) {
	for i, mark := range w.Marks {
		if w.Clock >= mark.Due && isFarEnough(mark.Sprite) && w.hasRoom(toFine(mark.Corner())) {
			w.Marks = slices.Delete(w.Marks, i, i+1)
			kind := w.addEnemy(mark.Corner())
			cues.Emit(sim.Cue{Name: CueEnemy, At: mark.Corner(), N: int(kind)})
			return
		}
	}
}
