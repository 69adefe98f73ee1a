package rules

import (
	"slices"

	"pocketarcade/internal/sim"
)

// A daily maze is a lattice of rooms. One winding route through the rooms holds every gem, so all of them can be
// taken without crossing the tail. Extra doors make shortcuts, which tempt the player to leave the gems behind.
const dailyWidth, dailyHeight = 19, 21

// plan says how hard a daily maze is. Its number of rows is odd, so that the entrance and the exit,
// which are halfway up, open into rooms.
type plan struct{ columns, rows, shortcuts, gems int }

var dailyPlans = []plan{
	{columns: 3, rows: 3, shortcuts: 3, gems: 2},
	{columns: 3, rows: 3, shortcuts: 2, gems: 3},
	{columns: 4, rows: 3, shortcuts: 3, gems: 3},
	{columns: 4, rows: 3, shortcuts: 2, gems: 3},
	{columns: 3, rows: 5, shortcuts: 4, gems: 4},
	{columns: 5, rows: 3, shortcuts: 3, gems: 4},
	{columns: 4, rows: 5, shortcuts: 5, gems: 4},
	{columns: 4, rows: 5, shortcuts: 4, gems: 4},
	{columns: 5, rows: 5, shortcuts: 6, gems: 5},
	{columns: 5, rows: 5, shortcuts: 4, gems: 5},
	{columns: 6, rows: 5, shortcuts: 6, gems: 6},
	{columns: 6, rows: 5, shortcuts: 4, gems: 6},
}

var (
	dailyMoods  = []string{"Misty", "Crooked", "Sleepy", "Golden", "Hollow", "Tangled", "Secret", "Windy"}
	dailyPlaces = []string{"Cellars", "Gardens", "Alleys", "Halls", "Burrows", "Docks", "Vaults", "Lanes"}
)

func dailyLevels(seed uint64) []*Level {
	random := sim.NewRand(seed)
	levels := make([]*Level, len(dailyPlans))
	for i, p := range dailyPlans {
		for levels[i] == nil { // A try can fail, and the next one has other random numbers.
			levels[i] = p.build(&random)
		}
	}
	return levels
}

// build tries to make a maze. It returns nil if too few rooms lie off the shortest way to hold the gems.
func (p plan) build(random *sim.Rand) *Level {
	level := &Level{
		Grid:     filledGrid(dailyWidth, dailyHeight, Wall),
		Mood:     dailyMoods[random.Below(len(dailyMoods))],
		Place:    dailyPlaces[random.Below(len(dailyPlaces))],
		Entrance: sim.Point{X: 0, Y: dailyHeight / 2},
		Exit:     sim.Point{X: dailyWidth - 1, Y: dailyHeight / 2},
	}
	level.set(level.Entrance, Free)
	level.set(level.Exit, Free)

	rooms := lattice{plan: p, random: random, level: level}
	firstRoom := sim.Point{X: 0, Y: p.rows / 2}
	lastRoom := sim.Point{X: p.columns - 1, Y: p.rows / 2}
	rooms.dig([]sim.Point{firstRoom}, lastRoom)
	for range p.shortcuts {
		rooms.tryShortcut()
	}

	shortestWay := level.Way()
	detour := slices.DeleteFunc(rooms.route, func(room sim.Point) bool { return rooms.isCrossedBy(room, shortestWay) })
	if len(detour) < p.gems {
		return nil
	}
	for i := range p.gems { // The gems are spread evenly along the detour.
		rooms.placeGem(detour[i*len(detour)/p.gems])
	}
	return level
}
