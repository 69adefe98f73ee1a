package app

import (
	"cmp"
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/library"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

// longestDraft lets a name run over its limit, so that the player is told.
const longestDraft = 100

// personalOption is an option that a profile chooses once, for any game that
// has it.
type personalOption struct {
	key, label string
	values     []string
	usual      string
}

var personalOptions = [...]personalOption{
	{"lives", "Lives", []string{"1", "2", "3", "4", "5"}, "3"},
	{"difficulty", "Difficulty", []string{"normal", "hard"}, "normal"},
}

// editor makes or changes a profile. Nothing is kept until Done.
type editor struct {
	dialog
	app     *App
	game    *game.Game     // whose sign-in led here, if any
	profile *store.Profile // nil for one that is not made yet
	title   string
	then    func()

	name    string
	look    look
	options [len(personalOptions)]string
	problem string
}

func (a *App) customised(id identity.ID) bool { return a.library.PrefOf(id, iconKey) != "" }

func newEditor(a *App, g *game.Game, profile *store.Profile, then func()) *editor {
	e := &editor{app: a, game: g, profile: profile, title: "New player", then: then}
	newest := a.lookOf(a.library.Profiles()[len(a.library.Profiles())-1].ID)
	e.look = look{(newest.icon + 1) % len(avatars), (newest.color + 1) % len(backgrounds)}
	if profile != nil {
		e.name, e.look = profile.Name, a.lookOf(profile.ID)
		if a.customised(profile.ID) {
			e.title = "Edit player"
		}
	}
	for i, option := range personalOptions {
		e.options[i] = cmp.Or(a.library.PrefOf(e.id(), library.OptionKey(option.key)), option.usual)
	}
	return e
}

func (e *editor) id() (id identity.ID) {
	if e.profile != nil {
		id = e.profile.ID
	}
	return id
}

func (*editor) Update(ui.Time) {}

func (e *editor) setName(name string) {
	runes := []rune(name)
	e.name, e.problem = string(runes[:min(len(runes), longestDraft)]), ""
}

func (e *editor) done() {
	lib, id := e.app.library, e.id()
	name, err := lib.CheckName(e.name, id)
	if err != nil {
		e.problem = sentence(err)
		e.app.stage.Announce(e.problem)
		e.app.stage.Sound(sound.Refusal)
		return
	}
	if _, exists := lib.Find(id); !exists { // it is new, or another window has deleted it
		id = lib.AddProfile()
		lib.Use(id)
	}
	lib.Rename(id, name)
	lib.SetPrefOf(id, backgroundKey, backgrounds[e.look.color].name)
	for i, option := range personalOptions {
		lib.SetPrefOf(id, library.OptionKey(option.key), e.options[i])
	}
	lib.SetPrefOf(id, iconKey, avatars[e.look.icon].name)
	e.leave()
	e.then()
}

func (e *editor) leave() {
	e.app.applySettings()
	e.app.stage.Pop()
	e.app.stage.ResetFocus()
}

func (e *editor) askToDelete() {
	warning := e.profile.Name + "'s saves, scores and settings will be gone for good."
	if e.app.library.Consent(e.id()) == online.Yes {
		warning += " Online scores stay, unless you delete them first in Settings."
	}
	e.open(e.app.stage.Now(), "Delete player?", warning,
		ui.Button{Name: msg.Verbatim("Keep"), Color: ui.Light, Default: true},
		ui.Button{Name: msg.Verbatim("Delete for good"), Color: ui.Danger, Do: func() {
			e.app.library.Delete(e.id())
			e.leave()
		}},
	)
}

func (e *editor) Draw(c *ui.Canvas) {
	page(c, e.game, e.title)
	rest := e.app.drawPersonalBar(c, e.title, e.look).Inset(ui.Margin, 0)
	rest.CutBottom(ui.Margin)
	tall := ui.Span(rest.H, 416, 628)
	buttons := rest.CutBottom(ui.Lerp(54, 64, tall))
	row := func(height float64) ui.Rect {
		defer rest.CutTop(ui.Lerp(4, 14, tall))
		return rest.CutTop(height * ui.Lerp(1, 1.2, tall))
	}
	if portrait := rest.CutTop(ui.Lerp(4, 84, tall)); portrait.H > 50 {
		drawAvatar(c, portrait.Center().Shift(0, -4), portrait.H*0.85, e.look)
	}
	e.drawName(c, row(66))
	e.drawIcons(c, row(96).Inset(-2, 0))
	e.drawColors(c, row(48).Inset(-2, 0))
	for i, option := range personalOptions {
		box, names := row(48).Shift(2, 0), make([]string, len(option.values))
		for j, value := range option.values {
			names[j] = ui.Capital(value)
		}
		c.Text(option.label, box.CutLeft(72), ui.Style{Size: 15, Color: ui.Light, Align: ui.AlignLeft})
		c.Choices(box, msg.Verbatim(option.label), msg.Verbatims(names), slices.Index(option.values, e.options[i]), ui.Yellow, func(j int) { e.options[i] = option.values[j] })
	}
	c.Label("Lives and difficulty are for the next run"+e.gamesAffected(), rest.CutTop(20), ui.Style{Size: 12, Color: ui.Quiet})
	if e.profile != nil {
		c.Button(buttons.CutLeft(96), ui.Button{Name: msg.Verbatim("Delete"), Size: 16, Color: ui.Edge, Do: e.askToDelete})
		buttons.CutLeft(ui.Gap)
	}
	c.Button(buttons, ui.Button{Name: msg.Verbatim("Done"), Color: ui.Yellow, Icon: ui.CheckIcon, Default: true, Do: e.done})
	e.drawDialog(c)
}

func (e *editor) drawName(c *ui.Canvas, box ui.Rect) {
	note := box.CutBottom(20)
	dice := box.CutRight(box.H)
	box.CutRight(4)
	c.TextField(box, msg.Verbatim("Name"), e.name, ui.Behaviour{Edit: e.setName, Do: e.done, Default: e.profile == nil})
	c.Button(dice, ui.Button{
		Name: msg.Verbatim("Pick a name for me"), Icon: ui.DiceIcon, IconOnly: true, Color: ui.Edge,
		Do: func() { e.setName(e.app.library.FriendlyName()) },
	})
	if e.problem != "" {
		c.Label(e.problem, note.Shift(0, 2), ui.Style{Size: 14, Color: ui.Danger, Align: ui.AlignLeft})
	}
}

func (e *editor) drawIcons(c *ui.Canvas, box ui.Rect) {
	columns := len(avatars) / 2
	for i, avatar := range avatars {
		c.Choice(box.Row(i/columns, 2, 0).Column(i%columns, columns, 0), ui.Choice{
			Group: msg.Verbatim("Icon"), Name: msg.Verbatim(avatar.name), On: i == e.look.icon, Color: ui.Yellow, Do: func() { e.look.icon = i },
			Face: func(face ui.Rect) { drawAvatar(c, face.Center(), 34, look{icon: i}) },
		})
	}
}

func (e *editor) drawColors(c *ui.Canvas, box ui.Rect) {
	for i, color := range backgrounds {
		c.Choice(box.Column(i, len(backgrounds), 0), ui.Choice{
			Group: msg.Verbatim("Background colour"), Name: msg.Verbatim(color.name), On: i == e.look.color, Color: ui.Yellow, Do: func() { e.look.color = i },
			Face: func(face ui.Rect) {
				c.Box(face, 11, color.color)
				c.Disc(face.Center(), 13, color.swatch)
			},
		})
	}
}

// gamesAffected names the game that has lives to choose, if just one has.
func (e *editor) gamesAffected() string {
	var titles []string
	for _, g := range e.app.games {
		if slices.ContainsFunc(g.Rules().Options, func(o sim.Option) bool { return o.Key == personalOptions[0].key }) {
			titles = append(titles, g.Title)
		}
	}
	if len(titles) != 1 {
		return ""
	}
	return " of " + titles[0]
}
