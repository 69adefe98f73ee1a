package profiles

import (
	"slices"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// longestDraft lets a name run over its limit, so that the player is told.
const longestDraft = 100

// editor makes or changes a profile. Nothing is kept until Done.
type editor struct {
	env    shell.Env
	dialog shell.Dialog
	// profile is zero for one that is not made yet.
	profile store.Profile
	title   msg.Message
	then    func()

	name     string
	look     shell.Look
	isLittle bool
	options  []optionDraft
	problem  string
}

// optionDraft is one of the options that games have chosen in the profile.
type optionDraft struct {
	game.Option
	pref, value string
}

// newEditor takes nil for a new profile. It calls then after Done.
func newEditor(env shell.Env, profile *store.Profile, then func()) *editor {
	e := &editor{env: env, title: newPlayer, look: nextLook(env), then: then}
	if profile != nil {
		e.profile = *profile
		e.name = profile.Name
		e.look = env.LookOf(profile.ID)
		e.isLittle = env.Data.IsLittle(profile.ID)
		if env.HasLook(profile.ID) {
			e.title = msg.New("profile.edit", "Edit player")
		}
	}
	for _, g := range env.Games {
		chosen := env.Data.Options(e.profile.ID, g.Rules.Current())
		for _, option := range g.Options.At(game.InProfile) {
			pref := userdata.OptionKey(g.ID(), option.Key)
			e.options = append(e.options, optionDraft{option, pref, chosen.Get(option.Key)})
		}
	}
	return e
}

// nextLook returns one that differs from the newest profile's.
func nextLook(env shell.Env) shell.Look {
	profiles := env.Data.Profiles()
	newest := env.LookOf(profiles[len(profiles)-1].ID)
	return shell.Look{
		Icon:       (newest.Icon + 1) % len(shell.FreeAvatars),
		Background: (newest.Background + 1) % len(shell.FreeBackgrounds),
	}
}

func (e *editor) isNew() bool { return e.profile.ID == identity.ID{} }

func (e *editor) Handle(event ui.Event) bool { return e.dialog.Handle(event) }

func (*editor) Update(ui.Time) {}

func (e *editor) setName(name string) {
	e.name = ui.FirstCharacters(name, longestDraft)
	e.problem = ""
}

func (e *editor) setLittle(on bool) {
	if !on && e.env.Data.IsLittle(e.profile.ID) {
		e.env.Guard(func() { e.isLittle = false })
		return
	}
	e.isLittle = on
}

func (e *editor) done() {
	data, id := e.env.Data, e.profile.ID
	name, err := data.CheckName(e.name, id)
	if err != nil {
		e.problem = msg.Of(err).Capital().String()
		e.env.Refuse(e.problem)
		return
	}
	if _, exists := data.Find(id); !exists { // it is new, or another window has deleted it
		id = data.AddProfile()
		data.Use(id)
	}
	data.Rename(id, name)
	for _, option := range e.options {
		data.SetPrefOf(id, option.pref, option.value)
	}
	e.env.SetLook(id, e.look)
	data.SetLittle(id, e.isLittle)
	e.leave()
	e.then()
}

func (e *editor) leave() {
	e.env.ApplySettings()
	e.env.Stage.Pop()
	e.env.Stage.ResetFocus()
}

func (e *editor) delete() {
	e.env.Data.Delete(e.profile.ID)
	e.leave()
}

func (e *editor) askToDelete() {
	warning := msg.New("profile.delete-warning", "{name}'s saves, scores and settings will be gone for good.",
		e.profile.Name)
	if e.env.Data.KeepConsent(e.profile.ID) == online.Yes {
		warning = msg.New("profile.delete-kept", "{name} will be gone from this device. "+
			"What {server} has stays, unless you delete it first in Settings.", e.profile.Name, e.env.ServerName())
	} else if e.env.Data.Consent(e.profile.ID) == online.Yes {
		warning = msg.New("profile.delete-online",
			"{warning} Online scores stay, unless you delete them first in Settings.", warning)
	}
	e.dialog.Open(e.env.Now(), msg.Text("profile.delete-title", "Delete player?"), warning.String(),
		ui.Button{Name: shell.Keep, Color: ui.Light, Default: true},
		ui.Button{Name: shell.DeleteForGood, Color: ui.Danger, Do: e.delete},
	)
}

func (e *editor) Draw(c *ui.Canvas) {
	const smallestPortrait = 50
	e.look.DrawBackdrop(c)
	rest := shell.Padded(e.env.TitleBar(c, e.title.String()))
	if c.IsWide() {
		e.look.DrawPortrait(c, shell.CutPicture(&rest), e.name)
	}
	tall := ui.Span(rest.H, 416, 628)
	buttons := rest.CutBottom(ui.Lerp(50, 64, tall))
	cutRow := func(height float64) ui.Rect {
		row := rest.CutTop(height * ui.Lerp(1, 1.2, tall))
		rest.CutTop(ui.Lerp(3, 10, tall))
		return row
	}

	portrait := rest.CutTop(ui.Lerp(0, 84, tall))
	if portrait.H > smallestPortrait {
		e.look.DrawIcon(c, portrait.Center().Shift(0, -4), portrait.H*0.85)
	}
	e.drawName(c, cutRow(64))
	e.drawIcons(c, cutRow(2*ui.TouchTarget).Inset(-2, 0))
	e.drawBackgrounds(c, cutRow(ui.TouchTarget).Inset(-2, 0))
	c.Switch(cutRow(ui.TouchTarget).Inset(2, 0), msg.New("profile.little", "Little"), e.isLittle, ui.Green, e.setLittle)
	if e.isLittle {
		about := msg.Text("profile.little-about",
			"For a small child: slow games with no game over, and few words. Runs stay off the boards.")
		c.Paragraph(about, rest.Inset(2, ui.Gap), ui.Style{Size: 15, Color: ui.Quiet, Align: ui.AlignLeft})
	} else {
		for i, option := range e.options {
			e.options[i].draw(c, cutRow(ui.TouchTarget).Shift(2, 0))
			if !option.Note.IsZero() {
				c.Label(option.Note.String(), rest.CutTop(18), ui.Style{Size: 12, Color: ui.Quiet})
			}
		}
	}
	e.drawButtons(c, buttons)
	e.dialog.Draw(c)
}

func (e *editor) drawButtons(c *ui.Canvas, row ui.Rect) {
	if !e.isNew() {
		remove := ui.Button{Name: msg.New("profile.delete", "Delete"), Size: 16, Color: ui.Edge}
		remove.Do = e.env.Guarded(e.askToDelete)
		c.Button(row.CutLeft(96), remove)
		row.CutLeft(ui.Gap)
	}
	name := msg.New("profile.done", "Done")
	c.Button(row, ui.Button{Name: name, Color: ui.Yellow, Icon: ui.CheckIcon, Default: true, Do: e.done})
}

func (e *editor) drawName(c *ui.Canvas, box ui.Rect) {
	note := box.CutBottom(20)
	dice := box.CutRight(box.H)
	box.CutRight(4)
	field := ui.Behaviour{Edit: e.setName, Do: e.done, Default: e.isNew()}
	c.TextField(box, msg.New("profile.name", "Name"), e.name, field)
	c.Button(dice, ui.Button{
		Name:     msg.New("profile.pick-name", "Pick a name for me"),
		Icon:     ui.DiceIcon,
		IconOnly: true,
		Color:    ui.Edge,
		Do:       func() { e.setName(e.env.Data.FriendlyName()) },
	})
	if e.problem != "" {
		c.Label(e.problem, note.Shift(0, 2), ui.Style{Size: 14, Color: ui.Danger, Align: ui.AlignLeft})
	}
}

func (e *editor) drawIcons(c *ui.Canvas, box ui.Rect) {
	const rows = 2
	columns := len(shell.FreeAvatars) / rows
	for i, avatar := range shell.FreeAvatars {
		c.Choice(box.Row(i/columns, rows, 0).Column(i%columns, columns, 0), ui.Choice{
			Group: msg.New("profile.icon", "Icon"),
			Name:  avatar.Name,
			On:    i == e.look.Icon,
			Color: ui.Yellow,
			Do:    func() { e.look.Icon = i },
			Face:  func(face ui.Rect) { shell.Look{Icon: i}.DrawIcon(c, face.Center(), 34) },
		})
	}
}

func (e *editor) drawBackgrounds(c *ui.Canvas, box ui.Rect) {
	for i, background := range shell.FreeBackgrounds {
		c.Choice(box.Column(i, len(shell.FreeBackgrounds), 0), ui.Choice{
			Group: msg.New("profile.background", "Background colour"),
			Name:  background.Name,
			On:    i == e.look.Background,
			Color: ui.Yellow,
			Do:    func() { e.look.Background = i },
			Face: func(face ui.Rect) {
				c.Box(face, 11, background.Color)
				c.Disc(face.Center(), 13, background.Swatch)
			},
		})
	}
}

func (o *optionDraft) draw(c *ui.Canvas, row ui.Rect) {
	var names []msg.Message
	for _, value := range o.Values {
		names = append(names, o.NameOf(value).Capital())
	}
	c.Text(o.Label.String(), row.CutLeft(72), ui.Style{Size: 15, Color: ui.Light, Align: ui.AlignLeft})
	c.Choices(row, o.Label, names, slices.Index(o.Values, o.value), ui.Yellow, func(i int) { o.value = o.Values[i] })
}
