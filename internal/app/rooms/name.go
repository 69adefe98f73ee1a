package rooms

import (
	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/room"
	"pocketarcade/internal/ui"
)

const nameHeight = 84

// naming is a name that the player is typing for this room. The profile keeps its own.
type naming struct {
	typed, problem string
	// isOpen shows the field between rounds too, for a player who came late.
	isOpen bool
}

func (s *screen) editName(typed string) {
	s.naming.typed = ui.FirstCharacters(typed, longestTyped)
	s.naming.problem = ""
}

// sendName does nothing if nothing is typed.
func (s *screen) sendName() {
	if s.naming.typed == "" {
		return
	}
	name, err := identity.CleanName(s.naming.typed)
	if err != nil {
		s.refuseName(err)
		return
	}
	s.link.Send(room.Command{Verb: room.Rename, Seat: s.snapshot().You.Seat, Name: name})
	s.naming = naming{}
	if s.snapshot().Settings.HideNames {
		s.env.Notify(msg.Text("rooms.name.hidden", "Names are hidden, so only the host will see yours"))
	}
}

func (s *screen) refuseName(why error) {
	s.naming.problem = msg.Sentence(why)
	s.naming.isOpen = true
	s.env.Refuse(s.naming.problem)
}

func (s *screen) drawNameField(c *ui.Canvas, box ui.Rect) {
	row := box.CutTop(48)
	use := ui.Button{Name: msg.New("rooms.name.use", "Use this name"), Icon: ui.CheckIcon, IconOnly: true}
	use.Color = ui.Green
	use.Do = s.sendName
	useBox := row.CutRight(52)
	row.CutRight(4)
	field := ui.Behaviour{Do: s.sendName, Edit: s.editName}
	c.TextField(row, msg.New("rooms.name.field", "Your real name"), s.naming.typed, field)
	c.Button(useBox, use)
	if s.naming.problem != "" {
		c.Paragraph(s.naming.problem, box, ui.Style{Size: 13, Color: ui.Orange})
		return
	}
	about := msg.Text("rooms.name.about", "So that the host knows who you are.")
	c.Paragraph(about, box, ui.Style{Size: 13, Color: ui.Quiet})
}

func (s *screen) drawNameButton(c *ui.Canvas) {
	c.Button(c.CornerBox(), ui.Button{
		Name:     msg.New("rooms.name.change", "Change my name"),
		Icon:     ui.EditIcon,
		IconOnly: true,
		Do:       func() { s.naming.isOpen = !s.naming.isOpen },
	})
}
