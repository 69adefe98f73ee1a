package snake

import (
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/msg"
)

// These tables turn the names that the rules give to levels into messages.
var (
	shippedNames = map[string]msg.Message{
		"First Bend":     msg.New("snake.name.first-bend", "First Bend"),
		"Over and Under": msg.New("snake.name.over-and-under", "Over and Under"),
		"Four Ponds":     msg.New("snake.name.four-ponds", "Four Ponds"),
		"The Gate":       msg.New("snake.name.the-gate", "The Gate"),
		"Horseshoe":      msg.New("snake.name.horseshoe", "Horseshoe"),
		"Slalom":         msg.New("snake.name.slalom", "Slalom"),
		"Stairway":       msg.New("snake.name.stairway", "Stairway"),
		"Orchard":        msg.New("snake.name.orchard", "Orchard"),
		"Six Rooms":      msg.New("snake.name.six-rooms", "Six Rooms"),
		"Switchbacks":    msg.New("snake.name.switchbacks", "Switchbacks"),
		"Whirlpool":      msg.New("snake.name.whirlpool", "Whirlpool"),
		"Needle":         msg.New("snake.name.needle", "Needle"),
	}

	// A daily maze's name is one of the moods, with one of the places in its placeholder.
	dailyMoods = map[string]msg.Message{
		"Misty":   msg.New("snake.name.mood.misty", "Misty {place}"),
		"Crooked": msg.New("snake.name.mood.crooked", "Crooked {place}"),
		"Sleepy":  msg.New("snake.name.mood.sleepy", "Sleepy {place}"),
		"Golden":  msg.New("snake.name.mood.golden", "Golden {place}"),
		"Hollow":  msg.New("snake.name.mood.hollow", "Hollow {place}"),
		"Tangled": msg.New("snake.name.mood.tangled", "Tangled {place}"),
		"Secret":  msg.New("snake.name.mood.secret", "Secret {place}"),
		"Windy":   msg.New("snake.name.mood.windy", "Windy {place}"),
	}
	dailyPlaces = map[string]msg.Message{
		"Cellars": msg.New("snake.name.place.cellars", "Cellars"),
		"Gardens": msg.New("snake.name.place.gardens", "Gardens"),
		"Alleys":  msg.New("snake.name.place.alleys", "Alleys"),
		"Halls":   msg.New("snake.name.place.halls", "Halls"),
		"Burrows": msg.New("snake.name.place.burrows", "Burrows"),
		"Docks":   msg.New("snake.name.place.docks", "Docks"),
		"Vaults":  msg.New("snake.name.place.vaults", "Vaults"),
		"Lanes":   msg.New("snake.name.place.lanes", "Lanes"),
	}
)

// arcadeLevelName names a shipped level or a daily maze. For a player's own level it returns the zero message.
func arcadeLevelName(level *rules.Level) msg.Message {
	if level.Mood != "" {
		return dailyMoods[level.Mood].With(dailyPlaces[level.Place])
	}
	return shippedNames[level.Name]
}
