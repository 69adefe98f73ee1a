package rules_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/games/snake/snaketest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// inRoom returns a level of 9 by 7 cells that has some rows in its middle.
func inRoom(above, middle, below string) string {
	return strings.Join([]string{"#########", "#.......#", above, middle, below, "#.......#", "#########"}, "\n")
}

const plainRow = "#.......#"

// ownRun is a run on one level, which a test takes step by step.
type ownRun struct {
	*testing.T
	session *run.Session
	state   *rules.State
}

func startOwn(t *testing.T, level string) ownRun {
	session := must.Get(run.Start(rules.Versions[0], run.Header{Content: level}))(t)
	r := ownRun{T: t, session: session, state: rules.StateOf(session.State())}
	for r.state.Countdown > 0 {
		session.Tick()
	}
	session.TakeCues()
	return r
}

// press steers and takes a step for each letter, until the attempt ends. It returns the cues other than turns.
func (r ownRun) press(letters string) string {
	for _, letter := range letters {
		must.Do(r, r.session.Apply(rules.Steer(sim.Direction(strings.IndexRune("urdl", letter)))))
		for steps := r.state.Steps(); r.state.Steps() == steps && r.state.Countdown == 0; {
			r.session.Tick()
		}
	}
	var names []string
	for _, cue := range r.session.TakeCues() {
		if cue.Name != rules.CueTurn {
			names = append(names, cue.Name)
		}
	}
	return strings.Join(names, " ")
}

// expect presses some letters, and checks the cues and the middle row of the board that a script sees.
func (r ownRun) expect(letters, wantCues, wantRow string) {
	r.Helper()
	cues := r.press(letters)
	var seen struct{ Board []string }
	must.Do(r, json.Unmarshal(must.Get(json.Marshal(r.state.Visible()))(r), &seen))
	if cues != wantCues || seen.Board[3] != wantRow {
		r.Errorf("after %s the cues are %q, and the board is\n%s", letters, cues, strings.Join(seen.Board, "\n"))
	}
}

func TestAKeyOpensOnlyItsOwnDoorsUntilTheNextCrash(t *testing.T) {
	r := startOwn(t, inRoom("#b......#", ".aA.aB...", plainRow))
	r.expect("r", "key", "o@...B...")
	r.expect("rrrr", "crash", "@aA.aB...")
}

func TestAPortalTakesOneStepKeepsTheHeadingAndWorksOnce(t *testing.T) {
	r := startOwn(t, inRoom(plainRow, "..1#.1...", plainRow))
	r.expect("rr", "", "oo@#.1...")
	r.expect("r", "portal", "ooo#.@...")
	r.expect("r", "", "ooo#.o@..")
	r.expect("uld", "crash", "@.1#.1...")
}

func TestATurnWaitsUntilTheSnakeIsThroughAPortalOrOffABridge(t *testing.T) {
	for _, middle := range []string{".1#1.....", ".++......"} {
		r := startOwn(t, inRoom(plainRow, middle, plainRow))
		r.press("ru")
		for r.state.Heading == sim.Right {
			r.session.Tick()
		}
		if r.state.Head() != (sim.Point{X: 3, Y: 2}) {
			t.Errorf("on %s it turned to %v", middle, r.state.Head())
		}
	}
}

func TestABridgeLetsTheSnakeCrossItsTail(t *testing.T) {
	r := startOwn(t, inRoom(plainRow, "..+......", plainRow))
	r.expect("rrrul", "bridge", "oo+o.....")
	r.expect("dd", "bridge", "oo+o.....")
	r.expect("rrrrrur", "clear", "@.+......")
}

func TestABatFliesToAndFroAtHalfTheSnakesPaceAndHurtsOnlyTheHead(t *testing.T) {
	r := startOwn(t, inRoom(plainRow, "...<.#...", plainRow))
	r.expect("r", "", "o@<<.#...")
	r.expect("u", "", "oo<..#...")
	r.expect("rr", "", "o>...#...")
	r.expect("rr", "", "oo>..#...")
	startOwn(t, inRoom(plainRow, "...<.#...", plainRow)).expect("rr", "crash", "@..<.#...")
}

func TestALevelWhosePiecesCannotWorkIsRefusedWithItsPlace(t *testing.T) {
	manyBats := strings.Replace(room(61, 7), strings.Repeat(".", 41), strings.Repeat(">", 41), 1)
	for want, text := range map[string]string{
		"line 3, column 2: portal 2 needs exactly two ends": inRoom("#2......#", ".........", plainRow),
		"line 5, column 4: portal 1 needs exactly two ends": inRoom("#1.1....#", ".........", "#..1....#"),
		"line 4, column 3: door B has no key":               inRoom("#a......#", "..B......", plainRow),
		"line 4, column 1: the gap must be empty":           inRoom(plainRow, "+........", plainRow),
		"line 3, column 2: unexpected 'd'":                  inRoom("#d......#", ".........", plainRow),
		"line 3, column 2: unexpected 'š'":                  inRoom("#š......#", ".........", plainRow),
		"line 2, column 42: too many bats":                  manyBats,
		// The key is behind its own door, and then in a dead end.
		"line 4, column 9: the exit cannot be reached":   inRoom("#.....###", "......Aa.", "#.....###"),
		"line 4, column 9: no way to the exit was found": inRoom("#..#..###", "...a#.A..", "#..#..###"),
	} {
		_, err := rules.ParseLevel(text)
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// largestWith returns the largest room, with a door at its exit and some rows of marks in its top left corner.
func largestWith(corner ...string) string {
	rows := strings.Split(edit(room(61, 61), 31, 60, "A"), "\n")
	for y, marks := range corner {
		rows[y+1] = "#" + marks + rows[y+1][len(marks)+1:]
	}
	return strings.Join(rows, "\n")
}

func TestTheSearchFindsAWayThroughTheLargestLevelAndGivesUpOnAHopelessOne(t *testing.T) {
	text := largestWith("", "..a")
	r := startOwn(t, text)
	snaketest.Follow(r.session, must.Get(rules.ParseLevel(text))(t).Way())
	if r.state.Number != 2 {
		t.Error("its way does not clear the level")
	}

	hopeless := must.Get(rules.ParseDraft(largestWith("a.", "##")))(t)
	solver := rules.Solver{Effort: 100_000}
	if solver.Way(hopeless.Begin()) != nil || solver.Effort < -10_000 {
		t.Errorf("it found a way, or overspent by %d", -solver.Effort)
	}
}

func TestEveryWayThatIsFoundThroughRandomPiecesCanBePlayed(t *testing.T) {
	random := sim.NewRand(1)
	played := 0
	for range 100 {
		text := room(9, 9)
		for _, mark := range "########aAAAbBB11+++++>v" {
			text = edit(text, random.Between(2, 8), random.Between(2, 8), string(mark))
		}
		level, err := rules.ParseLevel(text)
		if err != nil {
			continue
		}
		way := level.Way()
		r := startOwn(t, text)
		snaketest.Follow(r.session, way)
		if r.state.Previous.Crashed || !slices.Equal(r.state.Previous.Trail, way) {
			t.Errorf("%v does not clear\n%s", way, text)
		}
		played++
	}
	if played < 10 {
		t.Errorf("only %d levels had a way", played)
	}
}
