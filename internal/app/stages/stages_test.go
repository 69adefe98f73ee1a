package stages_test

import (
	"image"
	"slices"
	"strconv"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/example"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

// errand is a stage that ends with the goals that its last input names, one in each bit.
type errand struct {
	goals  sim.Goals
	isOver bool
}

const dawdle = 8

func (e *errand) Apply(in sim.Input, _ *sim.Cues) error {
	e.goals = sim.Goals{in.A&1 != 0, in.A&2 != 0, in.A&4 != 0}
	e.isOver = in.A != dawdle
	return nil
}

func (e *errand) Status() sim.Status {
	return sim.Status{Score: sim.StageScore(e.goals.Stars(), 0), Over: e.isOver, Won: e.goals[0]}
}
func (e *errand) Visible() any     { return nil }
func (e *errand) Goals() sim.Goals { return e.goals }

type blankView struct{}

func (blankView) Cue(sim.Cue)              {}
func (blankView) Handle(ui.Event) bool     { return false }
func (blankView) Draw(*ui.Canvas, ui.Rect) {}

// withErrands returns the example game with a mode of stages, in worlds of 12, 4 and 6.
func withErrands() *shell.Game {
	tree := ui.NewSprite(ui.Fill(ui.Orange, ui.Polygon(-3, 10, 3, 10, 3, 22, -3, 22)),
		ui.Fill(ui.Tinted, ui.Polygon(0, -22, 17, 13, -17, 13)))
	world := func(name string, stages int, ground, accent ui.Color) game.World {
		return game.World{Name: msg.Verbatim(name), Stages: stages, Ground: ground, Accent: accent,
			Landmarks: []*ui.Sprite{tree}}
	}
	nothing := func(sim.State) msg.Message { return msg.Points(0) }
	mode := &shell.Game{
		Rules: game.Rules{Summary: nothing, Versions: []*sim.Rules{{
			Game: "example-errands", Version: 1, Options: []sim.Option{sim.StageOption(22)},
			New: func(sim.Setup) (sim.State, error) { return &errand{}, nil },
		}}},
		Info:    example.Game.Info,
		Text:    game.Text{Caption: nothing},
		NewView: func(game.Play) game.View { return blankView{} },
		Stages: &game.Stages{
			Worlds: []game.World{
				world("Wood", 12, 0x0f2a22ff, ui.Green),
				world("Desert", 4, 0x33200fff, ui.Orange),
				world("Ice", 6, 0x10233dff, ui.Blue),
			},
			Goals: func(int) [sim.MostStars]msg.Message {
				return [...]msg.Message{msg.Verbatim("Get out"), msg.Verbatim("Every gem"), msg.Verbatim("Be quick")}
			},
			Picture: func(c *ui.Canvas, box ui.Rect, _ int) { c.Box(box, 0, ui.Panel) },
		},
	}
	mode.Info.Title = msg.Verbatim("Errands")
	parent := *example.Game
	parent.Modes = []*shell.Game{mode}
	return &parent
}

func openMap(t *testing.T) *apptest.Arcade {
	a := apptest.Open(t, withErrands())
	a.Tap("Higher or Lower", "Errands")
	return a
}

// store keeps a finished run of a stage, whose header may be changed first.
func store(a *apptest.Arcade, stage int, goals int32, change func(*run.Header)) {
	mode := a.App.Games[0].Modes[0]
	header := a.Data.FreshHeader()
	header.Options = sim.Settings{{Key: sim.StageKey, Value: strconv.Itoa(stage)}}
	if change != nil {
		change(&header)
	}
	session := must.Get(run.Start(mode.Rules.Current(), header))(a.T)
	must.Do(a.T, session.Apply(sim.Input{A: goals}))
	a.Data.Finish(mode.Rules, session)
	a.Step()
}

func end(a *apptest.Arcade, goals int32) {
	must.Do(a.T, a.Play.Send(sim.Input{A: goals}))
	a.Until("Watch")
	a.Wait(2)
}

func expectValue(a *apptest.Arcade, name, want string) {
	a.T.Helper()
	if got := a.Find(name).Value; got != want {
		a.T.Errorf("%s says %q, want %q", name, got, want)
	}
}

func TestClearingAStageGivesItsStarsAndOpensTheNext(t *testing.T) {
	a := openMap(t)
	a.Tap("Stage 2")
	a.ExpectNo("Play")
	expectValue(a, "Stage 2", "Locked")

	a.Tap("Stage 1", "Play")
	end(a, 0b110)
	a.Expect("Not this time", "0 of 3 stars")
	a.ExpectNo("Next")
	a.Tap("Try again")
	end(a, 0b101)
	a.Expect("Stage cleared!", "2 of 3 stars")
	expectValue(a, "Every gem", "Missed")
	expectValue(a, "Be quick", "Done")

	a.Tap("Next")
	end(a, 0b111)
	a.Expect("Stage 2", "Perfect!")
	a.Tap("Back")
	expectValue(a, "Stage 1", "2 of 3 stars")
	expectValue(a, "Stage 3", "0 of 3 stars")
	expectValue(a, "Stage 4", "Locked")
	a.Tap("Back")
	expectValue(a, "Errands", "5 of 66 stars")
}

func TestAWaitingStageIsOfferedAndNotThrownAwayUnasked(t *testing.T) {
	a := openMap(t)
	store(a, 1, 1, nil)
	a.Wait(1)
	a.Tap("Stage 2", "Play")
	must.Do(t, a.Play.Send(sim.Input{A: dawdle}))
	a.Wait(0.5)
	a.Tap("Back", "Stage 1", "Play", "Keep it", "Back")
	expectValue(a, "Continue", "Stage 2")
	a.Tap("Continue")
	end(a, 1)
	a.Expect("Stage 2", "Stage cleared!")
}

func TestScriptsLinksAndOwnLevelsGiveNoStars(t *testing.T) {
	a := openMap(t)
	store(a, 1, 7, func(h *run.Header) { h.Scripted = true })
	store(a, 1, 7, func(h *run.Header) { h.Origin = run.Chosen })
	store(a, 1, 7, func(h *run.Header) { h.Content = "mine" })
	expectValue(a, "Stage 1", "0 of 3 stars")
	expectValue(a, "Stage 2", "Locked")
}

func TestAModesAddressOpensItsMapWhereThePlayerIsOverItsGame(t *testing.T) {
	a := openMap(t)
	for stage := 1; stage <= 12; stage++ {
		store(a, stage, 1, nil)
	}
	route := a.Scene.Route
	a = a.Relaunch()
	a.Step(ui.Event{Kind: ui.RouteRequested, Target: route})
	a.Expect("Desert", "Stage 13")
	a.Tap("Back")
	a.Expect("Start Game", "Errands")
}

func TestEveryScreenOfStagesFitsAndComesToRest(t *testing.T) {
	a := openMap(t)
	for stage := 1; stage <= 6; stage++ {
		store(a, stage, []int32{7, 1, 3}[stage%3], nil)
	}
	inspect := func() {
		t.Helper()
		a.Wait(4)
		for _, size := range slices.Concat(uitest.Sizes, []image.Point{{600, 480}}) {
			a.Resize(size)
			a.Step()
			a.Inspect()
		}
		if a.Scene.Moving {
			t.Errorf("%s does not come to rest", a.Scene.Title)
		}
	}
	inspect()
	for _, name := range []string{"Next world", "Next world", "Back", "Errands", "Stage 6"} {
		a.Choose(name)
		inspect()
	}
	a.Choose("Play")
	end(a, 0b101)
	inspect()
}

func TestAStageIsPlayedToItsWorldsMusicAndScenery(t *testing.T) {
	g := withErrands()
	mode := g.Modes[0]
	mode.Info.Field = ui.Pt(320, 428)
	mode.Info.Scenery = func(*ui.Canvas, ui.Rect, ui.Rect) {}
	desert := &mode.Stages.Worlds[1]
	desert.Music = sound.Tune(240, sound.Track{Timbre: sound.Pluck, Gain: 1, Steps: "c4 e4"})
	hasScenery := false
	desert.Scenery = func(*ui.Canvas, ui.Rect, ui.Rect) { hasScenery = true }

	a := apptest.Open(t, g)
	a.Resize(uitest.Laptop)
	for _, stage := range []string{"12", "13"} {
		a.Begin(mode, sim.StageKey, stage)
		a.Wait(0.5)
		isDesert := stage == "13"
		hasMusic := a.Scene.Audio.Music == desert.Music
		if hasMusic != isDesert || hasScenery != isDesert {
			t.Errorf("in stage %s, the desert's music is %t and its scenery %t", stage, hasMusic, hasScenery)
		}
	}
}
