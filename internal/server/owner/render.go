package owner

import (
	"bytes"
	"embed"
	"html/template"
	"mime"
	"net/http"
	"time"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/pages"
)

//go:embed templates assets
var files embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"icon":   pages.Icon,
	"shared": func() string { return pages.AssetFolder },
	"number": func(n int64) string { return msg.Number(int(n)) },
	"date":   func(t time.Time) string { return t.UTC().Format("2 Jan 2006, 15:04 UTC") },
	"moment": time.UnixMilli,
}).ParseFS(files, "templates/*.html"))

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
var notices = map[string]string{
	"named":          "The server has its new name.",
	"closed":         "The server is closed to new players.",
	"opened":         "The server is open to new players.",
	"renamed":        "The name is set, and the player cannot change it.",
	"freed":          "The player can change their name again.",
	"banned":         "The player is banned.",
	"unbanned":       "The ban is lifted.",
	"new-code":       "This is the new code. The old one has stopped working.",
	"deleted":        "The player has been deleted.",
	"archived":       "The term is archived, and the boards are empty.",
	"room-deleted":   "The room has been deleted.",
	"backed-up":      "The backup is made.",
	"backup-deleted": "The backup has been deleted.",
}

// frame is what surrounds every page.
type frame struct {
	Connection
	Title string
	// Base goes before the path of one of the owner's pages.
	Base string
	// Host is the one that the server was asked for.
	Host string

	// The rest is empty on a page that a stranger may see.
	boards.Settings
	Tabs   []pages.Choice
	Notice string
}

// bareFrame tells nothing about the server.
func (s *site) bareFrame(r *http.Request, title string) frame {
	connection := s.Connection(r)
	return frame{Connection: connection, Title: title, Base: connection.Root + Path, Host: r.Host}
}

// frame is for the owner. tab is the path of the section that the page is in.
func (s *site) frame(r *http.Request, title, tab string) (frame, error) {
	f := s.bareFrame(r, title)
	f.Notice = notices[r.URL.Query().Get("done")]
	addTab := func(name, path string) {
		f.Tabs = append(f.Tabs, pages.Choice{Name: name, Link: f.Base + path, On: path == tab})
	}
	addTab("Server", "")
	addTab("Players", "/players")
	addTab("Scores", "/scores")
	addTab("Boards", "/boards")
	addTab("Rooms", "/rooms")
	if s.Backups != nil {
		addTab("Backups", "/backups")
	}
	var err error
	f.Settings, err = s.Boards.Settings(r.Context())
	return f, err
}

// send renders a template as the reply. If rendering fails, it writes nothing.
func (s *site) send(w http.ResponseWriter, status int, name string, page any) error {
	var body bytes.Buffer
	if err := templates.ExecuteTemplate(&body, name, page); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = body.WriteTo(w) // This fails only if the client has gone.
	return nil
}

func (s *site) sendFailure(w http.ResponseWriter, r *http.Request, status int, title, text string) {
	page := struct {
		frame
		Text string
	}{s.bareFrame(r, title), text}
	_ = s.send(w, status, "failure", page)
}

// sentence gives an error a capital and a full stop.
func sentence(err error) string { return msg.Of(err).Capital().English() + "." }

// question comes before something that cannot be undone. Its button posts to the question's own address.
type question struct {
	Title, Text, Button string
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
	return s.send(w, http.StatusOK, "question", page)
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
