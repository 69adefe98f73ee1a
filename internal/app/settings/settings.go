// Package settings holds the screens of a profile's settings, its keys, its server and its data.
package settings

import (
	"cmp"
	"slices"
	"strconv"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

var title = msg.New("settings.title", "Settings")

// Button opens the settings. The Env's game, if it has one, is the one that is paused beneath them.
func Button(env shell.Env) ui.Button {
	return ui.Button{Name: title, Icon: ui.SettingsIcon, Do: func() { env.Push(&screen{env: env}) }}
}

type screen struct {
	ui.Passive
	env shell.Env
	// musicChanged is when the music's volume last did.
	musicChanged ui.Time
}

// voiceSample stands in for speech while its volume is set.
var voiceSample = &sound.Sound{Channel: sound.Voice, Samples: sound.Count.Samples}

// comfortRows is how many rows the card of speed, motion and vibration has.
const comfortRows = 4

func (s *screen) Draw(c *ui.Canvas) {
	const allRows, tallestRow = 8, 74
	rest := shell.Padded(s.env.TitleBar(c, title.String()))
	c.Button(c.CornerBox(), LanguageButton(s.env))
	var volumes, comfort, more ui.Rect
	if c.IsWide() {
		more = rest.CutBottom(64).Narrowed(shell.WidestPanes)
		rest.CutBottom(ui.Margin)
		volumes, comfort = shell.Halves(rest)
		drawCardTitle(c, &volumes, msg.Text("settings.sound", "Sound"))
		drawCardTitle(c, &comfort, msg.Text("settings.comfort", "Comfort"))
	} else {
		rowHeight := min((rest.H-3*ui.Gap)/allRows, tallestRow)
		volumes = rest.CutTop(float64(len(shell.Volumes)) * rowHeight)
		rest.CutTop(ui.Gap)
		comfort = rest.CutTop(comfortRows * rowHeight)
		rest.CutTop(ui.Gap)
		more = rest.CutTop(rowHeight + 4)
	}
	s.drawVolumes(c, volumes)
	s.drawComfort(c, comfort)
	s.drawMore(c, more)
}

// drawCardTitle cuts its room from the top of a card.
func drawCardTitle(c *ui.Canvas, card *ui.Rect, text string) {
	c.Text(text, card.CutTop(34).Inset(ui.Margin, 0), ui.Style{Size: 18, Color: ui.Yellow, Align: ui.AlignLeft})
}

func (s *screen) drawVolumes(c *ui.Canvas, card ui.Rect) {
	c.Outline(card, ui.Corner, 2, ui.Edge)
	card = card.Inset(ui.Margin, 0)
	for i, volume := range shell.Volumes {
		row := card.Row(i, len(shell.Volumes), 0)
		s.drawVolume(c, row, volume, i == 0)
	}
	s.playSampleMusic(c)
}

func (s *screen) drawComfort(c *ui.Canvas, card ui.Rect) {
	c.Outline(card, ui.Corner, 2, ui.Edge)
	card = card.Inset(ui.Margin, 2)
	s.drawSpeed(c, card.Row(0, comfortRows, 0), card.Row(1, comfortRows, 0))
	s.drawMotion(c, card.Row(2, comfortRows, 0))
	s.drawVibration(c, card.Row(3, comfortRows, 0))
}

func (s *screen) drawVolume(c *ui.Canvas, row ui.Rect, volume shell.Volume, isDefault bool) {
	step := s.env.StepOf(volume)
	percent := msg.Percent(step * 100 / shell.Loudest).String()
	c.Text(volume.Name.String(), row.CutLeft(62), ui.Style{Size: 16, Color: ui.Light, Align: ui.AlignLeft})
	c.Text(percent, row.CutRight(38), ui.Style{Size: 13, Color: ui.Quiet, Align: ui.AlignRight})
	c.Slider(row, ui.Slider{
		Name:    volume.Name,
		Value:   percent,
		Step:    step,
		Last:    shell.Loudest,
		Color:   ui.Yellow,
		Default: isDefault,
		Set:     func(step int) { s.setVolume(volume, step) },
	})
}

// setVolume lets the player hear the new level. The slider's own click does that for effects.
func (s *screen) setVolume(volume shell.Volume, step int) {
	s.env.ChangeSetting(volume.Key, strconv.Itoa(step))
	if volume.Channel == sound.Music {
		s.musicChanged = s.env.Now()
	}
	if volume.Channel == sound.Voice {
		s.env.Sound(voiceSample)
	}
}

func (s *screen) playSampleMusic(c *ui.Canvas) {
	const seconds = 2.5
	var tune *sound.Sound
	if c.Progress(s.musicChanged, seconds) < 1 {
		tune = cmp.Or(s.env.Game, s.env.Games[0]).Info.Music
	}
	c.Soundtrack(tune)
}

// choice is a setting with a few values, each of which has a name.
type choice struct {
	name   msg.Message
	key    string
	values []string
	names  []msg.Message
}

func (s *screen) drawChoice(c *ui.Canvas, row ui.Rect, setting choice) {
	row = ui.Around(row.Center(), row.W, min(row.H, 48))
	c.Paragraph(setting.name.String(), row.CutLeft(96), ui.Style{Size: 16, Color: ui.Light, Align: ui.AlignLeft})
	chosen := max(0, slices.Index(setting.values, s.env.Data.Pref(setting.key)))
	c.Choices(row.Shift(4, 0), setting.name, setting.names, chosen, ui.Yellow, func(i int) {
		s.env.ChangeSetting(setting.key, setting.values[i])
	})
}

func (s *screen) drawSpeed(c *ui.Canvas, row, noteRow ui.Rect) {
	speed := choice{name: msg.New("settings.speed", "Game speed"), key: userdata.SpeedKey, values: game.Speed.Values}
	for _, value := range speed.values {
		speed.names = append(speed.names, game.Speed.NameOf(value))
	}
	s.drawChoice(c, row, speed)
	note := msg.Text("settings.speed-note", "For real-time games, from the next run. Each speed has its own scores.")
	c.Paragraph(note, noteRow.Inset(0, 3), ui.Style{Size: 12, Color: ui.Quiet, Align: ui.AlignLeft})
}

func (s *screen) drawMotion(c *ui.Canvas, row ui.Rect) {
	s.drawChoice(c, row, choice{
		name:   msg.New("settings.motion", "Reduced motion"),
		key:    shell.ReducedMotionKey,
		values: []string{"", "on", "off"},
		names: []msg.Message{
			msg.New("settings.auto", "Auto"),
			msg.New("settings.on", "On"),
			msg.New("settings.off", "Off"),
		},
	})
}

func (s *screen) drawVibration(c *ui.Canvas, row ui.Rect) {
	c.Switch(row, msg.New("settings.vibration", "Vibration"), s.env.Stage.Vibration, ui.Green, func(on bool) {
		value := "off"
		if on {
			value = "on"
		}
		s.env.ChangeSetting(shell.VibrationKey, value)
		s.env.Stage.Vibrate(0.1)
	})
}

// drawMore leads to the other screens of settings.
func (s *screen) drawMore(c *ui.Canvas, row ui.Rect) {
	env := s.env
	openKeys := func() { env.Push(&keysScreen{env: env}) }
	openOnline := func() { env.Push(newOnlineScreen(env)) }
	openData := func() { env.Push(&dataScreen{env: env}) }
	buttons := []ui.Button{{Name: keysTitle, Do: openKeys}}
	if env.Data.Server() != "" || env.Platform.Dial != nil {
		// All that is on that screen is guarded, and so is the recovery code that it shows.
		buttons = append(buttons, ui.Button{Name: msg.New("settings.online", "Online"), Do: env.Guarded(openOnline)})
	}
	buttons = append(buttons, ui.Button{Name: msg.New("settings.data", "Data"), Do: openData}, LockButton(env))
	for i := range buttons {
		buttons[i].Size = 15
		buttons[i].IconAfter = true
		buttons[i].Icon = nil
		if c.IsWide() {
			buttons[i].Icon = ui.NextIcon
		}
	}
	shell.DrawButtons(c, row, buttons...)
}
