package app

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/library"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/store/export"
	"pocketarcade/internal/ui"
)

// data is the screen that exports and imports every profile.
type data struct {
	dialog
	app       *App
	game      *game.Game // that is paused beneath it, if any
	exporting *library.Pending[string]
	importing *library.Pending[export.Report]
}

func (d *data) Update(now ui.Time) {
	if where, ended, err := library.Take(&d.exporting); err != nil {
		d.tell(now, "Not exported", sentence(err)+".")
	} else if ended {
		d.tell(now, "Your export", where+" Keep it to yourself: whoever has it can play as you.")
	}
	if report, ended, err := library.Take(&d.importing); err != nil {
		d.tell(now, "Not imported", sentence(err)+". Nothing has changed.")
	} else if ended {
		d.tell(now, "Imported", report.String())
	}
}

func (d *data) load(files []ui.File) {
	switch now := d.app.stage.Now(); {
	case d.importing != nil:
	case len(files) > 1:
		d.tell(now, "Not imported", "Choose just one file.")
	case files[0].Err != nil:
		d.tell(now, "Not imported", sentence(files[0].Err)+". Nothing has changed.")
	default:
		d.importing = d.app.library.Import(files[0].Data)
	}
}

// offer stands in for a file picker, which the desktop does not have.
func (d *data) offer() {
	const otherwise = "drop an export on this window, or run: arcade import FILE"
	now := d.app.stage.Now()
	name, read := d.app.Platform.LatestExport()
	if name == "" {
		d.tell(now, "Import", ui.Capital(otherwise))
		return
	}
	d.open(now, "Import", "The latest export is "+name+". For another, "+otherwise,
		ui.Button{Name: msg.Verbatim("Import it"), Color: ui.Yellow, Default: true, Do: func() { d.load([]ui.File{read()}) }},
		ui.Button{Name: msg.Verbatim("Cancel")},
	)
}

func (d *data) Draw(c *ui.Canvas) {
	const name = "Your data"
	page(c, d.game, name)
	rest := c.TitleBar(name, d.app.stage.Back).Inset(ui.Margin, 0)
	rest.CutBottom(ui.Margin)
	rest.H = min(rest.H, 520)
	card := func(i int, text string, busy bool, button ui.Button) {
		box := rest.Row(i, 2, ui.Margin)
		c.Outline(box, ui.Corner, 2, ui.Edge)
		box = box.Inset(ui.Margin, ui.Margin)
		foot := box.CutBottom(54)
		c.Paragraph(text, box, ui.Style{Size: 15, Color: ui.Quiet})
		if busy {
			button.Value, button.Face = "Working", func(face ui.Rect) { c.Text("Working…", face, ui.Style{Size: 18, Color: button.Color.Ink()}) }
		}
		c.Button(foot, button)
	}
	card(0, "Save every player, with their runs, settings and online identity, in one file: as a backup, or to move to another phone or computer.",
		d.exporting != nil, ui.Button{Name: msg.Verbatim("Export"), Icon: ui.ShareIcon, Color: ui.Yellow, Default: true, Do: func() {
			if d.exporting == nil {
				d.exporting = d.app.library.Export(d.app.Platform.SaveFile)
			}
		}})
	card(1, "Add the players and runs in such a file to those here. Nothing on this device is lost, and doing it twice does no harm.",
		d.importing != nil, ui.Button{Name: msg.Verbatim("Import"), Icon: ui.FileIcon, Color: ui.Edge, Files: d.load, Do: d.offer})
	d.drawDialog(c)
}
