package snake

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/must"
	"pocketarcade/internal/sim"
)

func TestEveryShippedLevelHasAMessageForItsName(t *testing.T) {
	names := map[string]bool{}
	for _, path := range must.Get(filepath.Glob("rules/levels/v*/*"))(t) {
		firstLine, _, _ := strings.Cut(string(must.Get(os.ReadFile(path))(t)), "\n")
		name := strings.TrimPrefix(firstLine, "; ")
		names[name] = true
		if got := arcadeLevelName(&rules.Level{Name: name}).English(); got != name {
			t.Errorf("%s is called %q, and its message says %q", path, name, got)
		}
	}
	if len(names) != len(shippedNames) {
		t.Errorf("the levels have %d names, and there are %d messages", len(names), len(shippedNames))
	}
}

func TestEveryDailyMazeHasAMessageForItsName(t *testing.T) {
	moods := map[string]bool{}
	places := map[string]bool{}
	for _, version := range rules.Versions {
		for seed := range uint64(100) {
			level := must.Get(version.New(sim.Setup{Seed: seed, Daily: true, Options: sim.Settings{{Key: "speed", Value: "100"}}}))(t).(*rules.State).Level
			moods[level.Mood] = true
			places[level.Place] = true
			if got := arcadeLevelName(level).English(); got != level.Mood+" "+level.Place {
				t.Errorf("the message for %s %s says %q", level.Mood, level.Place, got)
			}
		}
	}
	if len(moods) != len(dailyMoods) || len(places) != len(dailyPlaces) {
		t.Errorf("the mazes had only %v and %v", moods, places)
	}
}
