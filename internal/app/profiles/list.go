// Package profiles holds the screens that list a device's players and edit one.
package profiles

import (
	"math"
	"slices"
	"strconv"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

const visibleSlots = 3

var newPlayer = msg.New("players.new", "New player")

// List asks who is playing. As NewList returns it, choosing a player switches to them and goes back.
// Its exported fields make it into a game's sign-in.
type List struct {
	// Proceed is called once the chosen player is the one who is playing.
	Proceed func()
	// NeedsLook has a player who has never chosen a look do that first.
	NeedsLook bool
	// Standing returns the line under a player's name.
	Standing func(store.Profile) msg.Message
	// DrawBanner fills any room above the list or, on the wide stage, the pane beside it.
	DrawBanner func(*ui.Canvas, ui.Rect)
	// DrawBeside, if set, may cut room for one more button from the right of a player's row.
	DrawBeside func(row *ui.Rect, profile store.Profile) (draw func(*ui.Canvas))
	// Footer is a row of buttons under the list.
	Footer []ui.Button
	Dialog shell.Dialog

	env shell.Env
	// rowsBelow, if set, returns buttons that each have a row at the foot of the screen.
	rowsBelow func() []ui.Button
	// first is the slot at the top. from is the one that was, until the moment scrolled.
	first, from int
	scrolled    ui.Time
	// known is how many profiles there were at the last look, so that a new one is noticed.
	known int
}

// NewList returns the screen that switches between players.
func NewList(env shell.Env) *List {
	return &List{
		env:     env,
		Proceed: env.Stage.Pop,
		Standing: func(profile store.Profile) msg.Message {
			if profile.ID == env.Me() {
				return msg.New("players.playing", "Playing now")
			}
			return msg.New("players.switch", "Switch to this player")
		},
		DrawBanner: func(c *ui.Canvas, box ui.Rect) {
			look := env.LookOf(env.Me())
			if c.IsWide() {
				look.DrawPortrait(c, box, env.Data.Profile().Name)
			} else {
				look.DrawIcon(c, box.Center(), min(box.H*0.8, 150))
			}
		},
	}
}

// SignIn makes a profile the one that is playing, and then goes on.
func (l *List) SignIn(profile store.Profile, then func()) {
	l.env.Data.Use(profile.ID)
	l.env.ApplySettings()
	if l.NeedsLook && !l.env.HasLook(profile.ID) {
		l.env.Push(newEditor(l.env, &profile, then))
		return
	}
	then()
}

// slots always has room for one more player.
func (l *List) slots() int { return max(visibleSlots, len(l.env.Data.Profiles())+1) }

func (l *List) clamp(first int) int { return min(max(first, 0), l.slots()-visibleSlots) }

// Scroll moves the list by some rows.
func (l *List) Scroll(rows int) {
	first := l.clamp(l.first + rows)
	if first != l.first {
		l.from = l.first
		l.first = first
		l.scrolled = l.env.Now()
	}
}

// Update brings the playing profile into view whenever one has been added or deleted.
func (l *List) Update(ui.Time) {
	profiles := l.env.Data.Profiles()
	if len(profiles) == l.known {
		return
	}
	l.known = len(profiles)
	playing := slices.IndexFunc(profiles, func(p store.Profile) bool { return p.ID == l.env.Me() })
	l.first = l.clamp(playing - 1)
}

// Handle implements [ui.Screen].
func (l *List) Handle(e ui.Event) bool {
	if e.Kind == ui.Scrolled {
		l.Scroll(int(e.At.Y))
	}
	return l.Dialog.Handle(e)
}

// Draw implements [ui.Screen].
func (l *List) Draw(c *ui.Canvas) {
	const shortestSlot, tallestSlot, shortestBanner = 76, 96, 60
	shell.DrawMyBackdrop(l.env, c)
	rest := shell.Padded(l.env.TitleBar(c, msg.Text("players.title", "Who's playing?")))
	if c.IsWide() {
		l.DrawBanner(c, shell.CutPicture(&rest))
	}
	var below []ui.Button
	if l.rowsBelow != nil {
		below = l.rowsBelow()
	}
	belowBox := rest.CutBottom(float64(len(below)) * (ui.TouchTarget + ui.Gap))
	var footer, arrows ui.Rect
	if len(l.Footer) > 0 {
		footer = rest.CutBottom(48)
		rest.CutBottom(ui.Gap)
	}
	if l.slots() > visibleSlots {
		arrows = rest.CutBottom(ui.TouchTarget)
		rest.CutBottom(ui.Gap)
	}
	slotHeight := ui.Lerp(shortestSlot, tallestSlot, ui.Span(rest.H, 360, 560))
	if c.IsWide() {
		slotHeight = rest.H / visibleSlots
	}
	list := rest.CutBottom(min(rest.H, visibleSlots*slotHeight))
	rest.CutBottom(ui.Gap)

	if rest.H >= shortestBanner {
		l.DrawBanner(c, rest)
	}
	l.drawSlots(c, list)
	if arrows.H > 0 {
		l.drawArrows(c, arrows)
	}
	shell.DrawButtons(c, footer, l.Footer...)
	for _, button := range below {
		belowBox.CutTop(ui.Gap)
		c.Button(belowBox.CutTop(ui.TouchTarget), button)
	}
	l.Dialog.Draw(c)
}

func (l *List) drawSlots(c *ui.Canvas, list ui.Rect) {
	slotsToGo := float64(l.first-l.from) * (1 - ui.EaseOut(c.Flourish(l.scrolled, 0.2)))
	c.Clip(list.Inset(-ui.Margin, -5), func() {
		c.Group(ui.Look{Shift: ui.Point{Y: slotsToGo * list.H / visibleSlots}}, func() {
			for i := range visibleSlots {
				l.drawSlot(c, list.Row(i, visibleSlots, ui.Gap), l.first+i)
			}
		})
	})
}

func (l *List) drawArrows(c *ui.Canvas, box ui.Rect) {
	arrow := func(name msg.Message, rows int) ui.Button {
		angle := float64(rows) * math.Pi / 2
		return ui.Button{Name: name, Icon: ui.NextIcon, IconOnly: true, Angle: angle, Do: func() { l.Scroll(rows) }}
	}
	c.Button(box.Column(0, 3, 0), arrow(msg.New("players.earlier", "Earlier players"), -1))
	c.Button(box.Column(2, 3, 0), arrow(msg.New("players.later", "Later players"), 1))
	count := msg.Plural("players.count", "{count} player", "{count} players", len(l.env.Data.Profiles()))
	c.Label(count.String(), box.Column(1, 3, 0), ui.Style{Size: 14, Color: ui.Quiet})
}

func (l *List) drawSlot(c *ui.Canvas, box ui.Rect, slot int) {
	profiles := l.env.Data.Profiles()
	if slot >= len(profiles) {
		l.drawFreeSlot(c, box, slot)
		return
	}
	profile := profiles[slot]
	edit := box.CutRight(ui.TouchTarget + 4)
	box.CutRight(4)
	var drawBeside func(*ui.Canvas)
	if l.DrawBeside != nil {
		drawBeside = l.DrawBeside(&box, profile)
	}
	l.drawPlayer(c, box, profile)
	if drawBeside != nil {
		drawBeside(c)
	}
	c.Button(edit, ui.Button{
		Name:     msg.New("players.edit", "Edit {name}", profile.Name),
		ID:       "edit " + profile.ID.String(),
		Icon:     ui.EditIcon,
		IconOnly: true,
		Color:    ui.Edge,
		Scroll:   l.Scroll,
		Do:       func() { l.env.Push(newEditor(l.env, &profile, func() {})) },
	})
}

func (l *List) drawFreeSlot(c *ui.Canvas, box ui.Rect, slot int) {
	c.Button(box, ui.Button{
		Name:   newPlayer,
		ID:     "slot " + strconv.Itoa(slot),
		Icon:   ui.PlusIcon,
		Size:   17,
		Color:  ui.Dark,
		Scroll: l.Scroll,
		Do:     func() { l.env.Push(newEditor(l.env, nil, l.Proceed)) },
	})
}

func (l *List) drawPlayer(c *ui.Canvas, box ui.Rect, profile store.Profile) {
	look := l.env.LookOf(profile.ID)
	isPlaying := profile.ID == l.env.Me()
	standing := l.Standing(profile).String()
	button := ui.Button{
		Name:    msg.Verbatim(profile.Name),
		ID:      profile.ID.String(),
		Value:   standing,
		Default: isPlaying,
		Color:   ui.Edge,
		Scroll:  l.Scroll,
		Do:      func() { l.SignIn(profile, l.Proceed) },
	}
	button.Face = func(face ui.Rect) {
		if isPlaying {
			c.Outline(face, ui.Corner, 2, ui.Yellow)
		}
		face = face.Inset(6, 6)
		tile := face.CutLeft(min(face.H, max(60, face.W/4)))
		c.Box(tile, 10, look.Color())
		look.DrawIcon(c, tile.Center(), tile.W*0.76)
		words := ui.Around(face.Center().Shift(3, 0), face.W-10, 42)
		c.Text(standing, words.CutBottom(18), ui.Style{Size: 13, Color: ui.Light, Align: ui.AlignLeft})
		c.Words(profile.Name, words, ui.Style{Size: 19, Color: ui.Light, Align: ui.AlignLeft})
	}
	c.Button(box, button)
}
