//go:build !js

package snake_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/games/snake/snaketest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/sound/soundtest"
	"pocketarcade/internal/ui"
)

func TestGoldenJourney(t *testing.T) {
	for _, stage := range []int{12, 24, 36, 48} {
		session := gametest.Start(t, rules.JourneyVersions[0], 0, sim.StageKey, strconv.Itoa(stage))
		snaketest.Follow(session, snaketest.Route(rules.LoadStage(stage).Level, "ruuuuuuuuu"))
		snaketest.Follow(session, snaketest.QuickGems.Studied(stage))
		gametest.Golden(t, fmt.Sprintf("journey/stage-%d", stage), session)
	}

	content := must.Get(snake.Game.Files.Read([]ui.File{sample("pieces.txt")}))(t)
	own := must.Get(run.Start(rules.Versions[0], run.Header{Content: content.Data, Scripted: true}))(t)
	snaketest.Follow(own, snaketest.QuickGems.Study(rules.StateOf(own.State()).Level))
	gametest.Golden(t, "own-pieces", own)
}

func TestTheJourneyConforms(t *testing.T) { gametest.Conform(t, snake.Journey, "testdata/journey") }

func TestEachWorldHasALookAndATuneOfItsOwn(t *testing.T) {
	grounds, tunes := map[ui.Color]bool{}, map[*sound.Sound]bool{}
	for _, world := range snake.Journey.Stages.Worlds {
		soundtest.Check(t, world.Music)
		grounds[world.Ground] = true
		tunes[world.Music] = true
	}
	if len(grounds) != rules.Worlds || len(tunes) != rules.Worlds {
		t.Errorf("there are %d grounds and %d tunes", len(grounds), len(tunes))
	}
}

// steerAlong follows a route by the arrow keys, for some of its steps.
func steerAlong(a *apptest.Arcade, route []sim.Point, steps int) {
	for s := rules.StateOf(a.Play.State()); s.Steps() < steps && s.Previous.Level == nil; a.Step() {
		heading := snaketest.HeadingAt(route, s.Steps())
		if s.Countdown == 0 && heading != s.Course() {
			a.Press(arrows[heading])
		}
	}
}

func TestTheLastStageIsPlayedByKeysToThreeStars(t *testing.T) {
	a := apptest.Open(t, snake.Game)
	a.Begin(snake.Journey, sim.StageKey, "48")
	route := snaketest.QuickGems.Studied(48)
	steerAlong(a, route, 55)
	inspectAtEverySize(a)
	steerAlong(a, route, len(route))
	a.Wait(4)
	a.Inspect()
	results := must.Get(a.Disk.Dump())(t).Results
	if len(results) != 1 || sim.StarsOf(results[0].Score) != sim.MostStars {
		t.Errorf("it stored %+v", results)
	}
}

func TestTheEditorPaintsEveryPieceAndSaysWhatIsMissing(t *testing.T) {
	p := openEditor(apptest.Open(t, snake.Game))
	p.Tap("Door", "Door")
	p.stroke(11, 1, 11, 13)
	p.Expect("Door B has no key")
	p.Tap("Key", "Key")
	p.stroke(3, 3, 3, 6) // A drag leaves only one key.
	p.Tap("Portal")
	p.stroke(2, 11)
	p.Tap("Test")
	p.Expect("Portal 1 needs exactly two ends")
	p.Tap("OK")
	p.stroke(8, 2)
	p.Tap("Bridge")
	p.stroke(5, 7, 6, 7)
	p.Tap("Bat", "Bat")
	p.stroke(9, 5)
	p.Expect("It can be cleared")
	p.Wait(1)
	inspectAtEverySize(p.Arcade)

	level := openEditor(p.Relaunch()).saved()
	var marks []rules.Cell
	for _, at := range level.Pieces() {
		marks = append(marks, level.At(at))
	}
	if string(marks) != "B1BbBBvBB++BBBB1BBB" {
		t.Errorf("it saved\n%s", level)
	}
}

func TestALevelWithPiecesTravelsByLinkAndItsRunVerifies(t *testing.T) {
	maker := openEditor(apptest.Open(t, snake.Game))
	maker.Step(ui.Event{Kind: ui.FilesChosen, Files: []ui.File{sample("pieces.txt")}})
	level := maker.saved()
	maker.Tap("Share", "Copy link")
	_, link, _ := strings.Cut(maker.Clipboard, "#/")

	friend := apptest.OpenAnother(t, snake.Game)
	friend.Step(ui.Event{Kind: ui.RouteRequested, Target: link})
	friend.Until("Play")
	friend.Tap("Play")
	route := snaketest.QuickGems.Study(level)
	steerAlong(friend, route, len(route))
	friend.Until("Level cleared")

	results := must.Get(friend.Disk.Dump())(t).Results
	replayed := must.Get(game.Rulebook{snake.Game.Rules}.Replay(results[0].File))(t)
	if replayed.Run().Content != level.String() || replayed.Status().Score != 150 {
		t.Errorf("it scores %d, on\n%s", replayed.Status().Score, replayed.Run().Content)
	}
}
