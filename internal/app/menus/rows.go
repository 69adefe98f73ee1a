package menus

import (
	"cmp"
	"slices"
	"strconv"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

var continueName = msg.New("main.continue", "Continue")

// HighScoreRow shows the best score or, while the player's own files are in use, names those.
func (m *Main) HighScoreRow() Row {
	return Row{Short: 64, Tall: 88, Draw: func(c *ui.Canvas, box ui.Rect) {
		c.Box(box, ui.Corner, ui.Panel)
		if m.own.Data == "" {
			m.drawHighScore(c, box)
		} else {
			m.drawOwnFiles(c, box)
		}
	}}
}

// drawHighScore shows the profile's own best beside the device's, where the game has one and they differ.
func (m *Main) drawHighScore(c *ui.Canvas, box ui.Rect) {
	board, options := m.env.BoardOf(m.env.Me()), m.env.Options()
	if m.outcome != nil && m.outcome.Board != "" { // the settings may have changed since that run began
		board, options = m.outcome.Board, m.outcome.Run.Options
	}
	best := m.env.Data.Best(m.env.Me(), board)
	speed := cmp.Or(options.Get(sim.Speed.Key), sim.Speed.Default)
	isFullSpeed := speed == sim.Speed.Default
	high := m.env.Data.HighScore()
	if isFullSpeed {
		high = max(high, best) // The best may have been set on another device.
	}
	if !m.env.Game.Rules.DeviceHighScore || isFullSpeed && high == best {
		shell.DrawFigure(c, box, shell.HighScore.String(), best, ui.Yellow)
		return
	}
	highName := shell.HighScore.String()
	bestName := msg.Text("main.your-best", "Your best")
	if !isFullSpeed {
		highName = msg.Text("main.full-speed-high-score", "Full-speed high score")
		bestName = msg.Text("main.your-best-at", "Your best at {percent} speed", game.Speed.NameOf(speed))
	}
	shell.DrawFigure(c, box.Column(0, 2, 0), highName, high, ui.Yellow)
	c.Box(ui.Around(box.Center(), 2, box.H-24), 1, ui.Edge)
	shell.DrawFigure(c, box.Column(1, 2, 0), bestName, best, ui.Light)
}

func (m *Main) drawOwnFiles(c *ui.Canvas, box ui.Rect) {
	box = ui.Around(box.Center(), box.W-2*ui.Margin, ui.TouchTarget)
	remove := box.CutRight(ui.TouchTarget)
	what := msg.Text("main.own-files", "{description} of your own", m.own.Description)
	c.Label(what, box.CutTop(24), ui.Style{Size: 18, Color: ui.Light, Align: ui.AlignLeft})
	note := msg.Text("main.own-files-note", "These runs set no high score")
	c.Label(note, box, ui.Style{Size: 13, Color: ui.Quiet, Align: ui.AlignLeft})
	c.Button(remove, ui.Button{
		Name:     msg.New("main.usual-files", "Use the arcade's {things}", m.env.Game.Files.Noun),
		Icon:     ui.CloseIcon,
		IconOnly: true,
		Color:    ui.Edge,
		Do:       func() { m.own = game.Content{} },
	})
}

// OptionRows has a slider for each option that is chosen on the main screen.
func (m *Main) OptionRows() []Row {
	var rows []Row
	for _, option := range m.env.Game.Options.At(game.OnMainScreen) {
		draw := func(c *ui.Canvas, box ui.Rect) { m.drawOption(c, box, option) }
		rows = append(rows, Row{Short: 52, Tall: 64, Draw: draw})
	}
	return rows
}

func (m *Main) drawOption(c *ui.Canvas, box ui.Rect, option game.Option) {
	accent := m.env.Game.Info.Accent
	value := m.env.Options().Get(option.Key)
	name := option.NameOf(value).Capital().String()
	number, err := strconv.Atoi(value)
	if err == nil && option.Name == nil {
		name = msg.Number(number)
	}

	c.Box(box, ui.Corner, ui.Panel)
	box = ui.Around(box.Center(), box.W-ui.Gap, ui.TouchTarget)
	words := box.CutLeft(76)
	c.Text(option.Label.String(), words.CutTop(18), ui.Style{Size: 13, Color: ui.Quiet})
	c.Text(name, words, ui.Style{Size: 23, Color: accent})
	c.Slider(box, ui.Slider{
		Name:  option.Label,
		Value: name,
		Color: accent,
		Step:  max(0, slices.Index(option.Values, value)),
		Last:  len(option.Values) - 1,
		Set:   func(step int) { m.env.SetOptions(sim.Settings{{Key: option.Key, Value: option.Values[step]}}) },
	})
}

// StartRow has the button that starts a run, beside Continue if one is waiting.
func (m *Main) StartRow(name msg.Message) Row {
	return Row{Short: 60, Tall: 76, Draw: func(c *ui.Canvas, box ui.Rect) {
		start := ui.Button{Name: name, Do: m.start}
		save, isWaiting := m.env.Data.Saved(m.env.Me(), m.env.Game.ID())
		switch {
		case !isWaiting:
			start.Icon = ui.PlayIcon
			shell.DrawButtons(c, box, m.stressed(start))
		case m.own.Data != "": // files that have just been brought are what the player came to play
			shell.DrawButtons(c, box, m.continueButton(c, save, ui.Button{Color: ui.Panel}), m.stressed(start))
		default:
			shell.DrawButtons(c, box, m.continueButton(c, save, m.stressed(ui.Button{})), start)
		}
	}}
}

// stressed makes a button the one that the player is expected to press.
func (m *Main) stressed(button ui.Button) ui.Button {
	button.Color = m.env.Game.Info.Accent
	button.Default = true
	return button
}

// continueButton makes a button into the one that resumes a save. Where room is short, it shows only the points.
func (m *Main) continueButton(c *ui.Canvas, save store.Save, button ui.Button) ui.Button {
	const smallestDetail = 11
	standing := msg.Decode(save.Caption)
	if save.Score > 0 {
		standing = msg.Join(standing, msg.Points(save.Score))
	}
	ink := button.Color.Ink()
	button.Name = continueName
	button.Value = standing.String()
	button.Do = m.resume
	button.Face = func(face ui.Rect) {
		face = ui.Around(face.Center(), face.W-2*ui.Gap, 40)
		c.Text(continueName.String(), face.CutTop(24), ui.Style{Size: 20, Color: ink})
		detail := standing
		if save.Score > 0 && ui.TextWidth(standing.String(), smallestDetail) > face.W {
			detail = msg.Points(save.Score)
		}
		c.Text(detail.String(), face, ui.Style{Size: 12, Color: ink})
	}
	return button
}

// ExtrasRow has How to play and, if the game has them, its files and its editor.
func (m *Main) ExtrasRow() Row {
	return Row{Short: 46, Tall: 54, Draw: func(c *ui.Canvas, box ui.Rect) {
		files := m.env.Game.Files
		buttons := []ui.Button{m.env.HowToButton()}
		if files != nil {
			buttons = append(buttons, m.env.FilesButton(&m.dialog, m.useFiles))
		}
		if files != nil && files.Editor != nil {
			open := func() { m.env.Push(newEditorFrame(m.env)) }
			buttons = append(buttons, ui.Button{Name: msg.New("main.editor", "Editor"), Do: open})
		}
		for i := range buttons {
			buttons[i].Size = 15
			if len(buttons) > 2 { // three names leave no room for icons
				buttons[i].Icon = nil
			}
		}
		shell.DrawButtons(c, box, buttons...)
	}}
}

func (m *Main) useFiles(own game.Content) {
	m.own = own
	m.outcome = nil
	m.env.Stage.ResetFocus()
}
