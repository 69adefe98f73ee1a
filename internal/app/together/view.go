package together

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/match"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// robotPause is how many seconds a robot lets pass before it takes a turn, so that people can follow.
const robotPause = 1.1

// view shows a match. It lends each round to that game's own view, and puts the seats around it.
type view struct {
	play  game.Play
	state *match.State
	games shell.Registry
	seats []game.Seat

	// round is the one on screen. It stays there through the break that follows it.
	round  *shownRound
	robots match.Robots
	sticks [sim.MaxSeats]stick
	// held has the presses of the direction keys that are down, so that they last into the next round.
	held    []ui.Event
	scores  [sim.MaxSeats]ui.Counter
	holders holders
	// busyAt is when a turn was last taken, or was last being shown.
	busyAt ui.Time
	// announcedTurn is the seat whose turn a screen reader was last told of.
	announcedTurn sim.Seat
}

func newView(play game.Play, games shell.Registry) game.View {
	state := play.State().(*match.State)
	v := &view{play: play, state: state, games: games, seats: seatsOf(state.Players())}
	v.holders = newHolders(play.Host(), v.seats)
	number := state.Number()
	if state.BreakLeft() > 0 {
		number--
	}
	v.show(number)
	for seat, standing := range state.Standings() {
		v.scores[seat] = ui.NewCounter(standing.Score)
	}
	return v
}

func (v *view) gameOf(number int) *shell.Game {
	_, rules := v.state.Round(number)
	g, _ := v.games.Find(rules.Game) // The match was made of these games.
	return g
}

func (v *view) show(number int) {
	if v.round != nil && v.round.game != v.gameOf(number) {
		v.letGo()
	}
	v.round = newShownRound(v, number)
	for _, press := range v.held {
		v.round.view.Handle(press)
	}
	v.busyAt = v.play.Now()
	v.announcedTurn = nobody
	v.play.Focus("")
}

// TakingTurns implements [game.TurnTaker].
func (v *view) TakingTurns() bool { return v.round.isTurnBased() && !v.round.isOver() }

// Narrating implements [game.Narrator].
func (v *view) Narrating() bool {
	narrator, narrates := v.round.view.(game.Narrator)
	return narrates && narrator.Narrating()
}

// Cue implements [game.View].
func (v *view) Cue(cue sim.Cue) {
	v.busyAt = v.play.Now()
	switch cue.Name {
	case match.CueNextRound:
		v.show(cue.N)
		v.play.Announce(caption(v.state).String())
		v.play.Announce(v.round.game.Match.Goal.String())
	case match.CueRoundOver:
		v.round.view.Handle(ui.Event{Kind: ui.FocusLost})
	case match.CueOver:
		// The podium follows.
	default:
		v.round.view.Cue(cue)
	}
}

// BeforeTick implements [game.Mover].
func (v *view) BeforeTick() {
	if v.round.isOver() {
		return
	}
	if mover, moves := v.round.view.(game.Mover); moves {
		mover.BeforeTick()
	}
	if !v.round.isTurnBased() {
		v.playRobots()
	}
}

func (v *view) playRobots() {
	for _, in := range v.robots.Play(v.state) {
		_ = v.play.Send(in) // A robot's press may come at a bad moment, as a person's may.
	}
}

// Step implements [game.Stepper].
func (v *view) Step() {
	now := v.play.Now()
	if !game.Watched(v.play) {
		v.holders.update(!v.round.isTurnBased())
	}
	if stepper, steps := v.round.view.(game.Stepper); steps {
		stepper.Step()
	}
	if v.Narrating() {
		v.busyAt = now
		return
	}
	for seat, standing := range v.state.Standings() {
		v.scores[seat].Set(standing.Score, now)
	}
	v.announceTurn()
	v.announceBreak()
	if v.isWaitingForRobot() && now-v.busyAt >= robotPause {
		v.busyAt = now
		v.playRobots()
	}
}

func (v *view) isWaitingForRobot() bool {
	return v.TakingTurns() && v.state.IsRobotsTurn() && v.play.Live() && !game.Watched(v.play)
}

func (v *view) announceTurn() {
	turn, _ := v.state.Turn()
	if v.TakingTurns() && turn != v.announcedTurn {
		v.announcedTurn = turn
		v.play.Announce(msg.Text("together.turn", "{player}, your turn", v.seats[turn].Label))
	}
}

func (v *view) announceBreak() {
	if !v.isShowingStandings() || v.round.isSummedUp {
		return
	}
	v.round.isSummedUp = true
	v.play.Sound(sound.Win)
	v.play.Announce(v.roundVerdict().String())
	v.play.Announce(summary(v.state).String())
	// Making a tune takes a long frame, which costs nothing here.
	music := v.gameOf(v.state.Number()).Info.Music
	if music != nil {
		music.Samples()
	}
}

// Draw implements [game.View].
func (v *view) Draw(c *ui.Canvas, area ui.Rect) {
	field := v.fieldIn(area)
	switch {
	case !v.round.isTurnBased():
		v.drawPanels(c, area)
		c.Clip(field, func() { v.round.view.Draw(c, field) })
	case v.round.isOver():
		v.drawTurnBar(c, area)
		c.Inert(func() { v.round.view.Draw(c, field) })
	default:
		v.drawTurnBar(c, area)
		v.round.view.Draw(c, field)
	}
	v.drawGoal(c, field)
	if v.isShowingStandings() {
		v.drawStandings(c, field)
	}
	if v.isWaitingForRobot() {
		c.KeepMoving()
	}
	if v.play.Live() && !game.Watched(v.play) {
		c.Soundtrack(v.round.music())
	}
}

// fieldIn returns the part of an area that the round's own view has.
func (v *view) fieldIn(area ui.Rect) ui.Rect {
	if !v.round.isTurnBased() {
		return squareIn(area)
	}
	area.CutTop(ui.BarHeight)
	return area
}
