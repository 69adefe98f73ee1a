package hangman

import (
	"slices"

	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman/rules/practise"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// summaryScreen ends a run of Practise, with the words that were missed.
type summaryScreen struct {
	env      shell.Env
	scroller shell.Scroller
	own      game.Content
	state    *practise.State
	missed   []practise.Question
	opened   ui.Time
	landing  shell.Stars
}

func showSummary(ending shell.Ending) {
	env := ending.Env
	state := ending.State.(*practise.State)
	s := &summaryScreen{env: env, state: state, missed: state.Missed(), opened: env.Now()}
	if state.Content() != "" {
		s.own = game.Content{Data: state.Content(), Asset: env.Asset(ending.Outcome.Run.Header)}
	}
	s.landing = shell.Stars{Earned: s.stars(), Since: s.opened}
	env.Stage.Replace(s)
	env.Announce(msg.Join(s.cheer(), practiseSummary(state)).String())
	if s.isPerfect() {
		env.Sound(sound.Fanfare)
	} else {
		env.Sound(sound.Win)
	}
}

func (s *summaryScreen) isPerfect() bool { return s.state.Status().Won && len(s.missed) == 0 }

// stars gives one for taking part, two for most of the words, and three for every one.
func (s *summaryScreen) stars() int {
	switch {
	case s.isPerfect():
		return 3
	case s.state.Right() > len(s.missed):
		return 2
	default:
		return 1
	}
}

func (s *summaryScreen) cheer() msg.Message {
	switch s.stars() {
	case 3:
		return msg.New("hangman.summary.perfect", "Every word!")
	case 2:
		return msg.New("hangman.summary.good", "Well done!")
	default:
		return msg.New("hangman.summary.tried", "Good practice!")
	}
}

func (s *summaryScreen) enter(screen *play.Screen, err error) {
	if err != nil {
		s.env.Notify(msg.Sentence(err))
		return
	}
	s.env.Stage.Replace(screen)
}

func (s *summaryScreen) Handle(e ui.Event) bool { return s.scroller.Handle(e) }

func (s *summaryScreen) Update(ui.Time) { s.landing.Update(s.env.Stage) }

func (s *summaryScreen) Draw(c *ui.Canvas) {
	rest := shell.Padded(s.env.TitleBar(c, msg.Text("hangman.summary.title", "How it went")))
	var banner ui.Rect
	switch {
	case len(s.missed) == 0:
		rest = rest.Narrowed(420)
		banner = rest.CutTop(rest.H - 80)
	case c.IsWide():
		banner, rest = shell.Halves(rest)
	default:
		banner = rest.CutTop(max(112, rest.H-100-entryHeight*float64(len(s.missed))))
	}
	s.drawBanner(c, banner)
	buttons := rest.CutBottom(ui.Lerp(52, 64, ui.Span(c.Bounds().H, 480, 690)))
	rest.CutBottom(ui.Gap)
	if len(s.missed) > 0 {
		s.drawMissed(c, rest)
	}
	s.drawButtons(c, buttons)
	if s.isPerfect() {
		c.Confetti(s.opened)
	}
}

func (s *summaryScreen) drawBanner(c *ui.Canvas, box ui.Rect) {
	box = ui.Around(box.Center(), box.W, min(box.H, 210))
	line := box.CutBottom(26)
	heading := box.CutBottom(min(52, box.H*0.45))
	s.landing.Draw(c, box)
	c.Heading(s.cheer().String(), heading, ui.Style{Size: heading.H * 0.72, Color: ui.Yellow})
	c.Label(practiseSummary(s.state).String(), line, ui.Style{Size: 17, Color: ui.Light})
}

func (s *summaryScreen) drawMissed(c *ui.Canvas, room ui.Rect) {
	title := msg.Plural(
		"hangman.summary.missed",
		"{count} word to practise",
		"{count} words to practise",
		len(s.missed),
	)
	c.Label(title.String(), room.CutTop(28), ui.Style{Size: 14, Color: ui.Quiet, Align: ui.AlignLeft})
	widest := 0.0
	for _, question := range s.missed {
		widest = max(widest, ui.TextWidth(question.Word, 15)+24, ui.TextWidth(question.Hint, 12)+24)
	}
	s.scroller.Draw(c, entryGrid(room, len(s.missed), widest), func(i int, box ui.Rect) {
		question := s.missed[i]
		c.Box(box, 10, ui.Panel)
		c.Control(
			ui.Control{ID: s.scroller.CellID(i), Role: ui.LabelRole, Name: question.Word, Box: box},
			ui.Behaviour{},
		)
		drawTwoLines(c, box.Inset(ui.Margin, 0), question.Word, question.Hint, ui.Light)
	})
}

func (s *summaryScreen) drawButtons(c *ui.Canvas, row ui.Rect) {
	again := ui.Button{
		Name: msg.New("hangman.summary.again", "All again"),
		Size: 16,
		Do:   func() { s.enter(play.New(s.env, shell.Launch{Own: s.own})) },
	}
	if s.own.Data == "" {
		again.Name = msg.New("hangman.summary.more", "More words")
	}
	if len(s.missed) == 0 {
		again.Size = 20
		again.Color = ui.Pink
		again.Icon = ui.PlayIcon
		again.Default = true
		c.Button(row, again)
		return
	}
	c.Button(row.CutLeft(row.W*0.38), again)
	row.CutLeft(ui.Gap)
	c.Button(row, ui.Button{
		Name:    msg.New("hangman.summary.these", "Practise these"),
		Icon:    ui.PlayIcon,
		Size:    17,
		Color:   ui.Pink,
		Default: true,
		Do:      func() { s.enter(practiseOnly(s.env, s.own, slices.Clone(s.missed))) },
	})
}
