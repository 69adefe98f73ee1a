package settings

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/store/export"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

const importCommand = "arcade import FILE"

var (
	importName  = msg.New("data.import", "Import")
	notImported = msg.New("data.not-imported", "Not imported")
)

// dataScreen exports and imports every profile.
type dataScreen struct {
	env       shell.Env
	dialog    shell.Dialog
	exporting *userdata.Pending[string]
	importing *userdata.Pending[export.Report]
}

func (s *dataScreen) Handle(e ui.Event) bool { return s.dialog.Handle(e) }

func (s *dataScreen) Update(now ui.Time) {
	where, ended, err := userdata.Take(&s.exporting)
	if err != nil {
		s.dialog.Tell(now, msg.Text("data.not-exported", "Not exported"), msg.Sentence(err))
	} else if ended {
		text := msg.Text("data.secret", "{where} Keep it to yourself: whoever has it can play as you.", where)
		s.dialog.Tell(now, msg.Text("data.exported", "Your export"), text)
	}

	report, ended, err := userdata.Take(&s.importing)
	if err != nil {
		s.refuseImport(err)
	} else if ended {
		s.dialog.Tell(now, msg.Text("data.imported", "Imported"), report.String())
	}
}

func (s *dataScreen) export() {
	if s.exporting == nil {
		s.exporting = s.env.Data.Export(s.env.Platform.SaveFile)
	}
}

func (s *dataScreen) refuseImport(err error) {
	text := msg.Text("data.unchanged", "{reason} Nothing has changed.", msg.Sentence(err))
	s.dialog.Tell(s.env.Now(), notImported.String(), text)
}

func (s *dataScreen) importFiles(files []ui.File) {
	switch {
	case s.importing != nil:
	case len(files) > 1:
		s.dialog.Tell(s.env.Now(), notImported.String(), shell.ChooseOneFile.String())
	case files[0].Err != nil:
		s.refuseImport(files[0].Err)
	default:
		s.env.Guard(func() { s.importing = s.env.Data.Import(files[0].Data) })
	}
}

// offerLatest stands in for a file picker, which the desktop does not have.
func (s *dataScreen) offerLatest() {
	name, read := s.env.Platform.LatestExport()
	if name == "" {
		text := msg.Text("data.drop", "Drop an export on this window, or run: {command}", importCommand)
		s.dialog.Tell(s.env.Now(), importName.String(), text)
		return
	}
	text := msg.Text("data.latest",
		"The latest export is {file}. For another, drop an export on this window, or run: {command}",
		name, importCommand)
	yes := ui.Button{Name: msg.New("data.import-it", "Import it"), Color: ui.Yellow, Default: true}
	yes.Do = func() { s.importFiles([]ui.File{read()}) }
	s.dialog.Open(s.env.Now(), importName.String(), text, yes, ui.Button{Name: shell.Cancel})
}

func (s *dataScreen) Draw(c *ui.Canvas) {
	const tallest = 520
	rest := shell.Padded(s.env.TitleBar(c, msg.Text("data.title", "Your data")))
	rest.H = min(rest.H, tallest)
	first, second := rest.Row(0, 2, ui.Margin), rest.Row(1, 2, ui.Margin)
	if c.IsWide() {
		first, second = shell.Halves(rest)
	}

	about := msg.Text("data.about-export", "Save every player, with their runs, settings and online identity, "+
		"in one file: as a backup, or to move to another phone or computer.")
	button := ui.Button{Name: msg.New("data.export", "Export"), Icon: ui.ShareIcon, Color: ui.Yellow, Default: true}
	button.Do = s.export
	drawTransfer(c, first, about, button, s.exporting != nil)

	about = msg.Text("data.about-import", "Add the players and runs in such a file to those here. "+
		"Nothing on this device is lost, and doing it twice does no harm.")
	button = ui.Button{Name: importName, Icon: ui.FileIcon, Color: ui.Edge, Files: s.importFiles, Do: s.offerLatest}
	drawTransfer(c, second, about, button, s.importing != nil)
	s.dialog.Draw(c)
}

// drawTransfer draws a card with a few lines over a button.
func drawTransfer(c *ui.Canvas, box ui.Rect, about string, button ui.Button, isBusy bool) {
	c.Outline(box, ui.Corner, 2, ui.Edge)
	box = box.Inset(ui.Margin, ui.Margin)
	foot := box.CutBottom(54)
	if c.IsWide() {
		shell.DrawEmblem(c, box.CutTop(190), button.Icon, 24, ui.Yellow)
	}
	c.Paragraph(about, box, ui.Style{Size: 15, Color: ui.Quiet})
	if isBusy {
		working := msg.Text("data.working", "Working…")
		button.Value = working
		button.Face = func(face ui.Rect) { c.Text(working, face, ui.Style{Size: 18, Color: button.Color.Ink()}) }
	}
	c.Button(foot, button)
}
