package app

import (
	"cmp"
	"slices"
	"strconv"

	"pocketarcade/internal/game"
	"pocketarcade/internal/library"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

const (
	motionKey    = "reduced-motion" // "" follows the system
	vibrationKey = "vibration"
	loudest      = 10
)

var (
	volumes = [...]struct {
		name, key string
		channel   sound.Channel
		usual     int
	}{
		{"Music", "volume.music", sound.Music, 7},
		{"Effects", "volume.effects", sound.Effects, 9},
		{"Voice", "volume.voice", sound.Voice, 9},
	}
)

func (a *App) volume(key string, usual int) int {
	if step, err := sim.Number(key, a.library.Pref(key), 0, loudest); err == nil {
		return step
	}
	return usual
}

// applySettings gives the stage the settings of the profile that is playing.
func (a *App) applySettings() {
	for _, v := range volumes {
		level := float64(a.volume(v.key, v.usual)) / loudest
		a.stage.Volumes[v.channel] = level * level // which the ear hears as even steps
	}
	a.stage.ReducedMotion = nil
	if motion := a.library.Pref(motionKey); motion != "" {
		a.stage.ReducedMotion = new(motion == "on")
	}
	a.stage.Vibration = a.library.Pref(vibrationKey) != "off"
	a.stage.Bindings = a.bindings()
}

func (a *App) changeSetting(key, value string) {
	a.library.SetPref(key, value)
	a.applySettings()
}

// settings is the screen of the profile's settings.
type settings struct {
	ui.Passive
	app  *App
	game *game.Game // that is paused beneath it, if any
	// tried is when the music's volume last changed.
	tried ui.Time
}

// voiceSample stands in for speech while its volume is set.
var voiceSample = &sound.Sound{Channel: sound.Voice, Samples: sound.Count.Samples}

func (s *settings) Draw(c *ui.Canvas) {
	const name = "Settings"
	page(c, s.game, name)
	a := s.app
	rest := c.TitleBar(name, a.stage.Back).Inset(ui.Margin, 0)
	rest.CutBottom(ui.Margin)
	height := min((rest.H-3*ui.Gap)/8, 74)
	card := func(rows int) ui.Rect {
		box := rest.CutTop(float64(rows) * height)
		rest.CutTop(ui.Gap)
		c.Outline(box, ui.Corner, 2, ui.Edge)
		return box.Inset(ui.Margin, 0)
	}
	choices := func(row ui.Rect, name, key string, names, values []string) {
		row = ui.Around(row.Center(), row.W, min(row.H, 48))
		c.Paragraph(name, row.CutLeft(96), ui.Style{Size: 16, Color: ui.Light, Align: ui.AlignLeft})
		chosen := max(0, slices.Index(values, a.library.Pref(key)))
		c.Choices(row.Shift(4, 0), msg.Verbatim(name), msg.Verbatims(names), chosen, ui.Yellow, func(i int) { a.changeSetting(key, values[i]) })
	}

	sounds := card(len(volumes))
	for i := range volumes {
		s.drawVolume(c, sounds.Row(i, len(volumes), 0), i)
	}
	var tune *sound.Sound
	if c.Progress(s.tried, 2.5) < 1 {
		tune = cmp.Or(s.game, a.games[0]).Music
	}
	c.Soundtrack(tune)

	comfort := card(4).Inset(0, 2)
	choices(comfort.Row(0, 4, 0), "Game speed", library.OptionKey(sim.Speed.Key), []string{"100%", "75%", "50%"}, sim.Speed.Choices)
	c.Paragraph("For real-time games, from the next run. Each speed has its own scores.",
		comfort.Row(1, 4, 0).Inset(0, 3), ui.Style{Size: 12, Color: ui.Quiet, Align: ui.AlignLeft})
	choices(comfort.Row(2, 4, 0), "Reduced motion", motionKey, []string{"Auto", "On", "Off"}, []string{"", "on", "off"})
	c.Switch(comfort.Row(3, 4, 0), msg.Verbatim("Vibration"), a.stage.Vibration, ui.Green, func(on bool) {
		a.changeSetting(vibrationKey, map[bool]string{true: "on", false: "off"}[on])
		a.stage.Vibrate(0.1)
	})

	s.drawMore(c, rest.CutTop(height+4))
}

// drawMore leads to the other screens of settings.
func (s *settings) drawMore(c *ui.Canvas, row ui.Rect) {
	a := s.app
	buttons := []ui.Button{{Name: msg.Verbatim("Keys"), Do: func() { a.stage.Push(&keys{app: a, game: s.game}) }}}
	if a.library.Server() != "" || a.Platform.Dial != nil {
		buttons = append(buttons, ui.Button{Name: msg.Verbatim("Online"), Do: func() { a.stage.Push(newOnlineSettings(a, s.game)) }})
	}
	buttons = append(buttons, ui.Button{Name: msg.Verbatim("Data"), Do: func() { a.stage.Push(&data{app: a, game: s.game}) }})
	for i, button := range buttons {
		button.Icon, button.IconAfter, button.Size = ui.NextIcon, true, 16
		c.Button(row.Column(i, len(buttons), ui.Gap), button)
	}
}

func (s *settings) drawVolume(c *ui.Canvas, row ui.Rect, i int) {
	v := volumes[i]
	step := s.app.volume(v.key, v.usual)
	percent := strconv.Itoa(step*100/loudest) + "%"
	c.Text(v.name, row.CutLeft(62), ui.Style{Size: 16, Color: ui.Light, Align: ui.AlignLeft})
	c.Text(percent, row.CutRight(38), ui.Style{Size: 13, Color: ui.Quiet, Align: ui.AlignRight})
	c.Slider(row, ui.Slider{Name: msg.Verbatim(v.name), Value: percent, Step: step, Last: loudest, Color: ui.Yellow, Default: i == 0, Set: func(step int) {
		s.app.changeSetting(v.key, strconv.Itoa(step))
		switch v.channel {
		case sound.Music:
			s.tried = s.app.stage.Now()
		case sound.Voice:
			s.app.stage.Sound(voiceSample)
		default:
		}
	}})
}
