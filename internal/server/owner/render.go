package owner

import (
	"embed"
	"html/template"
	"mime"
	"net/http"
	"strings"
	"time"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/msg/languages"
	"pocketarcade/internal/online"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/pages"
)

//go:embed templates assets
var files embed.FS

var templates = languages.NewPages(func(t *template.Template) (*template.Template, error) {
	return t.Funcs(template.FuncMap{
		"icon":     pages.Icon,
		"shared":   func() string { return pages.AssetFolder },
		"moment":   time.UnixMilli,
		"isolated": func(text string) template.HTML { return list([]string{text}) },
		"list":     list,
	}).ParseFS(files, "templates/*.html")
})

// list puts players' texts in a row. Each keeps its own direction of writing.
func list(texts []string) template.HTML {
	var items []string
	for _, text := range texts {
		items = append(items, "<bdi>"+template.HTMLEscapeString(text)+"</bdi>")
	}
	return template.HTML(strings.Join(items, ", "))
}

func sendAsset(w http.ResponseWriter, r *http.Request) {
	switch r.PathValue("name") {
	case "owner.css":
		w.Header().Set("Content-Type", "text/css; charset=utf-8")
	case "owner.js":
		w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
	default:
		http.NotFound(w, r)
		return
	}
	http.ServeFileFS(w, r, files, "assets/"+r.PathValue("name"))
}

// notices say what has just been done. An address carries only the key, so a link cannot put words on a page.
var notices = map[string]msg.Message{
	"named":          msg.New("owner.notice.named", "The server has its new name."),
	"closed":         msg.New("owner.notice.closed", "The server is closed to new players."),
	"opened":         msg.New("owner.notice.opened", "The server is open to new players."),
	"renamed":        msg.New("owner.notice.renamed", "The name is set, and the player cannot change it."),
	"freed":          msg.New("owner.notice.freed", "The player can change their name again."),
	"banned":         msg.New("owner.notice.banned", "The player is banned."),
	"unbanned":       msg.New("owner.notice.unbanned", "The ban is lifted."),
	"new-code":       msg.New("owner.notice.new-code", "This is the new code. The old one has stopped working."),
	"deleted":        msg.New("owner.notice.deleted", "The player has been deleted."),
	"archived":       msg.New("owner.notice.archived", "The term is archived, and the boards are empty."),
	"room-deleted":   msg.New("owner.notice.room-deleted", "The room has been deleted."),
	"backed-up":      msg.New("owner.notice.backed-up", "The backup is made."),
	"backup-deleted": msg.New("owner.notice.backup-deleted", "The backup has been deleted."),
}

// frame is what surrounds every page.
type frame struct {
	Connection
	Title msg.Message
	// Base goes before the path of one of the owner's pages.
	Base string
	// Host is the one that the server was asked for.
	Host string

	// The rest is empty on a page that a stranger may see.
	boards.Settings
	Tabs   []pages.Choice
	Notice msg.Message
}

// bareFrame tells nothing about the server.
func (s *site) bareFrame(r *http.Request, title msg.Message) frame {
	connection := s.Connection(r)
	return frame{Connection: connection, Title: title, Base: connection.Root + Path, Host: r.Host}
}

// frame is for the owner. tab is the path of the section that the page is in.
func (s *site) frame(r *http.Request, title msg.Message, tab string) (frame, error) {
	f := s.bareFrame(r, title)
	f.Notice = notices[r.URL.Query().Get("done")]
	addTab := func(name msg.Message, path string) {
		f.Tabs = append(f.Tabs, pages.Choice{Name: name, Link: f.Base + path, On: path == tab})
	}
	addTab(msg.New("owner.server", "Server"), "")
	addTab(msg.New("owner.players", "Players"), "/players")
	addTab(msg.New("owner.scores", "Scores"), "/scores")
	addTab(msg.New("owner.boards", "Boards"), "/boards")
	addTab(msg.New("owner.rooms", "Rooms"), "/rooms")
	if s.Backups != nil {
		addTab(msg.New("owner.backups", "Backups"), "/backups")
	}
	var err error
	f.Settings, err = s.Boards.Settings(r.Context())
	f.Name = languages.OfRequest(r).Format(online.ServerName(f.Name))
	return f, err
}

func (s *site) sendFailure(w http.ResponseWriter, r *http.Request, status int, title, text msg.Message) {
	page := struct {
		frame
		Text msg.Message
	}{s.bareFrame(r, title), text}
	_ = templates.Send(w, r, status, "failure", page)
}

// sentence gives an error a capital and a full stop.
func sentence(err error) msg.Message { return msg.New("sentence", "{words}.", msg.Of(err).Capital()) }

// question comes before something that cannot be undone. Its button posts to the question's own address.
type question struct {
	Title, Text, Button msg.Message
	// Subject names what the question is about.
	Subject string
	// Tab is the section that the question is in, and Back is where Cancel leads. Both are paths under Path.
	Tab, Back string
}

func (s *site) ask(w http.ResponseWriter, r *http.Request, q question) error {
	f, err := s.frame(r, q.Title, q.Tab)
	if err != nil {
		return err
	}
	page := struct {
		frame
		Question question
	}{f, q}
	return templates.Send(w, r, http.StatusOK, "question", page)
}

// goTo answers a form with a redirection to a path under Path.
func (s *site) goTo(w http.ResponseWriter, r *http.Request, path string) error {
	http.Redirect(w, r, s.Connection(r).Root+Path+path, http.StatusSeeOther)
	return nil
}

// attach makes a reply a download. The file's name may have any characters.
func attach(w http.ResponseWriter, contentType, name string) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}
