package medals

import (
	"slices"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

var looksTitle = msg.New("looks.title", "Looks")

// piece is one part of a look: a hat, an icon or a colour.
type piece struct {
	name  msg.Message
	takes shell.Wealth
	// on returns a look with this piece in place of the one of its kind.
	on   func(shell.Look) shell.Look
	draw func(c *ui.Canvas, at ui.Point, size float64)
}

// rack holds the pieces of one kind.
type rack struct {
	name   msg.Message
	pieces []piece
}

var racks = []rack{
	{msg.New("looks.hats", "Hats"), hatPieces()},
	{msg.New("looks.icons", "Icons"), iconPieces()},
	{msg.New("looks.colours", "Colours"), colorPieces()},
}

func allPieces() []piece { return slices.Concat(racks[0].pieces, racks[1].pieces, racks[2].pieces) }

func hatPieces() (pieces []piece) {
	for i, hat := range shell.Hats {
		on := func(look shell.Look) shell.Look {
			look.Hat = i
			return look
		}
		draw := func(c *ui.Canvas, at ui.Point, size float64) {
			if hat.Sprite == nil {
				c.Sprite(ui.CloseIcon, ui.Pose{At: at, Tint: ui.Quiet})
			}
			game.DrawHat(c, hat.Sprite, at.Shift(0, size*0.3), size*0.8)
		}
		pieces = append(pieces, piece{hat.Name, hat.Takes, on, draw})
	}
	return pieces
}

func iconPieces() (pieces []piece) {
	for i, avatar := range shell.Avatars {
		on := func(look shell.Look) shell.Look {
			look.Icon = i
			return look
		}
		pieces = append(pieces, piece{avatar.Name, avatar.Takes, on, shell.Look{Icon: i}.DrawIcon})
	}
	return pieces
}

func colorPieces() (pieces []piece) {
	for i, background := range shell.Backgrounds {
		on := func(look shell.Look) shell.Look {
			look.Background = i
			return look
		}
		draw := func(c *ui.Canvas, at ui.Point, size float64) {
			c.Disc(at, size/2, background.Color)
			c.Disc(at, size*0.38, background.Swatch)
		}
		pieces = append(pieces, piece{background.Name, background.Takes, on, draw})
	}
	return pieces
}

// price returns what unlocks a piece: as a sentence, and as a number with an icon.
func (p piece) price() (sentence msg.Message, count int, icon *ui.Sprite) {
	if p.takes.Stars > 0 {
		stars := p.takes.Stars
		sentence = msg.Plural("looks.takes-stars", "Unlocks at {count} star", "Unlocks at {count} stars", stars)
		return sentence, stars, shell.GoldStar
	}
	medals := p.takes.Medals
	sentence = msg.Plural("looks.takes-medals", "Unlocks at {count} medal", "Unlocks at {count} medals", medals)
	return sentence, medals, shell.MedalIcon
}

// wardrobe is where a profile puts on the looks that it has unlocked, and sees what the others take.
type wardrobe struct {
	ui.Passive
	cabinet
	rack int
	// tried is the piece that was pressed last, at the moment triedAt. A locked one is shown, but not kept.
	tried   *piece
	triedAt ui.Time
}

func newWardrobe(k cabinet) *wardrobe { return &wardrobe{cabinet: k} }

func (w *wardrobe) try(p *piece, isUnlocked bool) {
	w.tried = p
	w.triedAt = w.Now()
	if !isUnlocked {
		sentence, _, _ := p.price()
		w.Announce(sentence.String())
		return
	}
	w.SetLook(w.profile, p.on(w.LookOf(w.profile)))
	w.Sound(sound.Gem)
}

func (w *wardrobe) Draw(c *ui.Canvas) {
	has, _ := w.wealth()
	worn := w.LookOf(w.profile)
	shown := worn
	if w.tried != nil {
		shown = w.tried.on(worn)
	}
	c.Box(c.Bounds(), 0, shown.Color())
	rest := shell.Padded(w.For(nil).TitleBar(c, looksTitle.String()))
	var mirror ui.Rect
	if c.IsWide() {
		mirror = shell.CutPicture(&rest)
	} else {
		mirror = rest.CutTop(ui.Lerp(112, 230, ui.Span(rest.H, 416, 628)))
		rest.CutTop(4)
	}
	w.drawMirror(c, mirror, shown, has)

	var names []msg.Message
	for _, r := range racks {
		names = append(names, r.name)
	}
	c.Choices(rest.CutTop(48), looksTitle, names, w.rack, ui.Yellow, func(i int) {
		w.rack = i
		w.tried = nil
	})
	w.drawWealth(c, rest.CutBottom(24).Shift(0, 4).Narrowed(220))
	pieces := racks[w.rack].pieces
	columns := 4
	if len(pieces) <= 9 {
		columns = 3
	}
	rows := (len(pieces) + columns - 1) / columns
	rest.CutTop(4)
	for i := range pieces {
		cell := rest.Row(i/columns, rows, 0).Column(i%columns, columns, 0)
		w.drawPiece(c, cell, &pieces[i], worn, has.Unlocks(pieces[i].takes))
	}
}

// drawMirror shows a look, with the name of the piece that is being tried and what that still takes.
func (w *wardrobe) drawMirror(c *ui.Canvas, box ui.Rect, look shell.Look, has shell.Wealth) {
	c.Box(box, ui.Corner+5, ui.Backdrop.Fade(0.35))
	box = box.Inset(ui.Gap, 6)
	var words ui.Rect
	if box.H < 150 {
		words = ui.Around(box.CutRight(box.W-112).Center(), 168, 64)
	} else {
		words = box.CutBottom(64)
	}
	size := min(box.W, box.H, 250)
	at := box.Center().Shift(0, size*0.12)
	c.Disc(box.Center(), size/2, shell.Backgrounds[look.Background].Swatch.Fade(0.25))
	c.Group(ui.Look{Pivot: at, Grow: 0.12 * ui.Bump(c.Flourish(w.triedAt, 0.3))}, func() {
		look.DrawIcon(c, at, size*0.6)
		game.DrawHat(c, shell.Hats[look.Hat].Sprite, at.Shift(0, -size*0.17), size*0.42)
	})

	name, note := msg.Verbatim(w.Data.Profile().Name), msg.New("looks.note", "Stars and medals unlock more.")
	if w.tried != nil {
		name, note = w.tried.name, msg.New("looks.worn", "You are wearing it.")
		if !has.Unlocks(w.tried.takes) {
			note, _, _ = w.tried.price()
		}
	}
	c.Text(ui.Shorten(name.String(), 12, words.W), words.CutTop(26), ui.Style{Size: 20, Color: ui.Light})
	c.Paragraph(note.String(), words, ui.Style{Size: 13, Color: ui.Yellow})
}

func (w *wardrobe) drawPiece(c *ui.Canvas, cell ui.Rect, p *piece, worn shell.Look, isUnlocked bool) {
	choice := ui.Choice{Group: racks[w.rack].name, Name: p.name, On: p.on(worn) == worn, Color: ui.Yellow}
	choice.Default = choice.On
	choice.Do = func() { w.try(p, isUnlocked) }
	size := min(cell.W-22, cell.H-20, 60)
	sentence, count, icon := p.price()
	if isUnlocked {
		choice.Face = func(face ui.Rect) { p.draw(c, face.Center(), size) }
		c.Choice(cell, choice)
		return
	}
	choice.Group = sentence
	choice.Face = func(face ui.Rect) {
		tag := ui.Around(face.CutBottom(min(face.H*0.36, 30)).Center().Shift(0, -2), 46, 16)
		c.Group(ui.Look{Fade: 0.6}, func() { p.draw(c, face.Center().Shift(0, 3), size*0.85) })
		c.Box(tag, 8, ui.Dark)
		c.Sprite(icon, ui.Pose{At: tag.CutLeft(19).Center(), Scale: 0.56, Tint: ui.Yellow})
		c.Text(msg.Number(count), tag, ui.Style{Size: 12, Color: ui.Light, Align: ui.AlignLeft})
	}
	c.Choice(cell, choice)
}
