package app

import (
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

// briefing comes before a run on a set course: a day's challenge, or a friend's.
type briefing struct {
	dialog
	venue
	course run.Header
	rival  *link.Challenge // nil for a day's challenge, unless a link led to it
	tape   *run.Tape       // the rival's run, if it came with the link
}

func newChallenge(a *App, g *game.Game, challenge link.Challenge, tape *run.Tape) *briefing {
	b := &briefing{venue: venue{a, g}, course: challenge.Run.Header, rival: &challenge}
	if challenge.HasGhost() {
		b.tape = tape
	}
	return b
}

func (*briefing) Update(ui.Time) {}

// isLevel reports whether this is a level that was shared by itself, with no score to beat.
func (b *briefing) isLevel() bool {
	_, isDaily := b.course.Day()
	return b.rival != nil && b.rival.Score == link.NoScore && !isDaily
}

// ownSpeed returns the player's Game speed, or "" for a game that has none.
func (b *briefing) ownSpeed() string {
	return speedOf(b.app.library.Options(b.app.me(), b.game.Rules()))
}

// courseAt returns the course for a player who prefers a speed. Only a level gives way to
// that, since scores can be compared only at one speed.
func (b *briefing) courseAt(speed string) run.Header {
	course := b.course
	if !b.isLevel() {
		return course
	}
	course.Options = slices.Clone(course.Options)
	for i, option := range course.Options {
		if option.Key == sim.Speed.Key {
			course.Options[i].Value = speed
		}
	}
	return course
}

// nextRun returns the course that the button plays, and the profile's unfinished run on it if
// there is one. A run that has begun keeps its speed.
func (b *briefing) nextRun() (course run.Header, begun *store.Save) {
	for _, save := range b.app.library.Saves(b.app.me(), b.game) {
		saved, err := run.Decode(save.File)
		if err != nil {
			continue
		}
		course = b.courseAt(speedOf(saved.Options))
		if course.Course() == saved.Course() {
			return course, &save
		}
	}
	return b.courseAt(b.ownSpeed()), nil
}

// speedNote says why a course will not go at the player's Game speed, or returns "".
func (b *briefing) speedNote(course run.Header) string {
	speed := speedOf(course.Options)
	own := b.ownSpeed()
	if speed == "" || speed == own {
		return ""
	}
	return "Played at " + speed + "% speed, not your " + own + "%"
}

func speedOf(options sim.Settings) string { return options.Get(sim.Speed.Key) }

func (b *briefing) start() {
	_, begun := b.nextRun()
	if begun != nil {
		b.enter(func(launch Launch) (*play, error) { return b.app.resumeRun(launch, *begun) })
		return
	}
	b.app.startOver(&b.dialog, b.game, func() { b.enter(b.app.newRun) })
}

func (b *briefing) enter(begin func(Launch) (*play, error)) {
	course, _ := b.nextRun()
	if b.rival != nil {
		rival := *b.rival
		rival.Run.Options = course.Options
		b.keepRival(rival)
	}
	screen, err := begin(Launch{Game: b.game, course: &course})
	if err != nil {
		b.tell(b.Now(), cannotPlay, sentence(err)+".")
		return
	}
	b.app.stage.Push(screen)
}

// story says what there is to play for.
func (b *briefing) story() (headline, figureName string, figure int, note string) {
	lib := b.app.library
	day, isDaily := b.course.Day()
	note = "A challenge sets no high score."
	switch {
	case isDaily && lib.Counts(b.game, day):
		note = "The same for everyone today. Your first attempt counts."
	case isDaily && day == lib.Today():
		note = "You have had today's attempt. Playing again is practice."
	case isDaily:
		note = "This is practice. Only a first attempt, on the day, counts."
	case b.tape != nil && b.game.Ghosts:
		note = "Their run plays beside yours as a ghost. " + note
	}
	board := run.DailyBoard(b.game.Rules(), day)
	switch {
	case b.rival != nil && b.rival.Score == link.NoScore:
		return "A level by " + b.rival.Name, "", 0, "Can you clear it?"
	case b.rival != nil:
		return "From " + b.rival.Name, "Score to beat", b.rival.Score, note
	case lib.Placed(b.app.me(), board):
		return dayName(day, lib.Today()), "Your score", lib.Best(b.app.me(), board), note
	case day != lib.Today():
		return dayName(day, lib.Today()), "", 0, note
	}
	return dayName(day, lib.Today()), "Days in a row", lib.Streak(b.game), note
}

func (b *briefing) Draw(c *ui.Canvas) {
	name := "Challenge"
	if b.rival == nil {
		name = "Daily"
	}
	page(c, b.game, name)
	rest := b.app.drawGameBar(c, b.game, b.game.Title).Inset(ui.Margin, 0)
	rest.CutBottom(ui.Margin)
	tall := ui.Span(rest.H, 416, 620)
	extras := rest.CutBottom(ui.Lerp(46, 54, tall))
	rest.CutBottom(ui.Gap)
	start := rest.CutBottom(ui.Lerp(60, 76, tall))
	headline, figureName, figure, note := b.story()
	words := rest.CutBottom(ui.Lerp(48, 64, tall))
	var card ui.Rect
	if figureName != "" {
		card = rest.CutBottom(ui.Lerp(64, 88, tall))
	}
	course, begun := b.nextRun()
	speedNote := b.speedNote(course)
	var speed ui.Rect
	if speedNote != "" {
		speed = rest.CutBottom(24)
	}
	options := rest.CutBottom(26)
	lead := rest.CutBottom(32)

	c.Disc(rest.Center(), min(rest.H*0.46, 110), b.game.Accent.Fade(0.14))
	c.Sprite(b.game.Icon, ui.Pose{At: rest.Center(), Scale: min(rest.H/80, 3)})
	c.Label(headline, lead, ui.Style{Size: 24, Color: ui.Light})
	optionsText := describeOptions(course.Options)
	if optionsText != "" {
		c.Label(optionsText, options, ui.Style{Size: 13, Color: ui.Quiet})
	}
	if speedNote != "" {
		c.Label(speedNote, speed.CutTop(18), ui.Style{Size: 14, Color: ui.Yellow})
	}
	if card.H > 0 {
		c.Box(card, ui.Corner, ui.Panel)
		drawFigure(c, card, figureName, figure, ui.Yellow)
	}
	label := "Play"
	if begun != nil {
		label, note = "Continue", "You have begun this one."
	}
	c.Paragraph(note, words, ui.Style{Size: 14, Color: ui.Quiet})
	c.Button(start, ui.Button{Name: msg.Verbatim(label), Color: b.game.Accent, Icon: ui.PlayIcon, Default: true, Do: b.start})
	b.drawExtras(c, extras)
	b.drawDialog(c)
}

func (b *briefing) drawExtras(c *ui.Canvas, row ui.Rect) {
	buttons := []ui.Button{b.app.howToButton(b.game)}
	day, isDaily := b.course.Day()
	switch {
	case b.tape != nil:
		buttons = append(buttons, ui.Button{Name: msg.Verbatim("Watch"), Icon: ui.WatchIcon, Size: 16, Do: func() {
			b.app.stage.Push(newWatch(b.app, b.game, b.rival.Name, b.tape))
		}})
	case isDaily:
		buttons = append(buttons, ui.Button{Name: msg.Verbatim("Board"), Icon: ui.TrophyIcon, Size: 16, Do: func() {
			b.app.stage.Push(newBoard(b.app, b.game, run.DailyBoard(b.game.Rules(), day)))
		}})
	}
	for i, button := range buttons {
		c.Button(row.Column(i, len(buttons), ui.Gap), button)
	}
}

// describeOptions leaves out a speed that is the usual one.
func describeOptions(options sim.Settings) string {
	isUsualSpeed := func(s sim.Setting) bool { return s.Key == sim.Speed.Key && s.Value == sim.Speed.Default }
	return game.Describe(slices.DeleteFunc(slices.Clone(options), isUsualSpeed))
}
