package shell

import (
	"cmp"
	"slices"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

const (
	iconKey       = "icon"
	backgroundKey = "background"
	hatKey        = "hat"
)

// Look is a profile's icon, background and hat, as places in [Avatars], [Backgrounds] and [Hats].
type Look struct{ Icon, Background, Hat int }

// Background is a colour that a profile can have.
type Background struct {
	id   string // as it is stored
	Name msg.Message
	// Color is dark enough for every colour of text. Swatch is how it is offered.
	Color, Swatch ui.Color
	// Takes is what unlocks it.
	Takes Wealth
}

// FreeBackgrounds are the first of the [Backgrounds], which every profile has from the start.
var FreeBackgrounds = []Background{
	{"Navy", msg.New("background.navy", "Navy"), 0x16205fff, 0x4664f0ff, Wealth{}},
	{"Teal", msg.New("background.teal", "Teal"), 0x04303aff, 0x18b4ccff, Wealth{}},
	{"Forest", msg.New("background.forest", "Forest"), 0x0a321aff, 0x2fb85cff, Wealth{}},
	{"Toffee", msg.New("background.toffee", "Toffee"), 0x422206ff, 0xe08a24ff, Wealth{}},
	{"Cherry", msg.New("background.cherry", "Cherry"), 0x520d20ff, 0xe63c62ff, Wealth{}},
	{"Plum", msg.New("background.plum", "Plum"), 0x401158ff, 0xaa4ee0ff, Wealth{}},
}

// HasLook reports whether a profile has chosen one.
func (a *Arcade) HasLook(profile identity.ID) bool { return a.Data.PrefOf(profile, iconKey) != "" }

// LookOf gives a profile that has not chosen a look one that follows from its id.
func (a *Arcade) LookOf(profile identity.ID) Look {
	background := a.Data.PrefOf(profile, backgroundKey)
	hat := a.Data.PrefOf(profile, hatKey)
	return Look{
		Icon:       iconOf(profile, a.Data.PrefOf(profile, iconKey)),
		Background: max(0, slices.IndexFunc(Backgrounds, func(b Background) bool { return b.id == background })),
		Hat:        max(0, slices.IndexFunc(Hats, func(h Hat) bool { return h.id == hat })),
	}
}

// iconOf returns the place in [Avatars] of the icon that a profile has chosen, or of its usual one.
func iconOf(profile identity.ID, chosen string) int {
	usual := FreeAvatars[int(profile[0])%len(FreeAvatars)]
	icon := cmp.Or(chosen, usual.id)
	return max(0, slices.IndexFunc(Avatars, func(v Avatar) bool { return v.id == icon }))
}

// PlayerIcon returns the icon of a player who has chosen the one with a name, or none. It is for a server's boards.
func PlayerIcon(player identity.ID, chosen string) *ui.Sprite {
	return Avatars[iconOf(player, chosen)].sprite
}

// SetLook keeps a profile's look.
func (a *Arcade) SetLook(profile identity.ID, look Look) {
	a.Data.SetPrefOf(profile, backgroundKey, Backgrounds[look.Background].id)
	a.Data.SetPrefOf(profile, hatKey, Hats[look.Hat].id)
	a.Data.SetPrefOf(profile, iconKey, Avatars[look.Icon].id)
}

// Color returns that of the look's background.
func (l Look) Color() ui.Color { return Backgrounds[l.Background].Color }

// DrawIcon draws the look's icon about a point, some units across.
func (l Look) DrawIcon(c *ui.Canvas, at ui.Point, size float64) {
	c.Sprite(Avatars[l.Icon].sprite, ui.Pose{At: at, Scale: size / avatarSize})
}

// DrawPortrait fills a wide screen's pane with the look's icon, over a name.
func (l Look) DrawPortrait(c *ui.Canvas, pane ui.Rect, name string) {
	const nameSize = 30
	c.Box(pane, ui.Corner+5, ui.Backdrop.Fade(0.35))
	pane = ui.Around(pane.Center(), pane.W-2*ui.Margin, 290)
	c.Text(ui.Shorten(name, nameSize/2, pane.W), pane.CutBottom(50), ui.Style{Size: nameSize, Color: ui.Light})
	c.Disc(pane.Center(), 116, Backgrounds[l.Background].Swatch.Fade(0.25))
	l.DrawIcon(c, pane.Center(), 170)
}

// DrawBackdrop fills the stage with the look's colour, and puts its icon in the corner.
func (l Look) DrawBackdrop(c *ui.Canvas) {
	c.Box(c.Bounds(), 0, l.Color())
	l.DrawIcon(c, c.CornerBox().Center(), 34)
	name := msg.New("look.icon", "Your icon")
	c.Control(ui.Control{
		ID:    name.ID(),
		Role:  ui.ImageRole,
		Name:  name.String(),
		Value: Avatars[l.Icon].Name.String(),
		Box:   c.CornerBox(),
	}, ui.Behaviour{})
}

// DrawMyBackdrop draws that of the profile that is playing. It suits [Flow.Backdrop].
func DrawMyBackdrop(env Env, c *ui.Canvas) { env.LookOf(env.Me()).DrawBackdrop(c) }
