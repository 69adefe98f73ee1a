// Package pages renders the server's HTML.
package pages

import (
	"embed"
	"html/template"
	"net/http"
	"time"

	"pocketarcade/internal/front/picture"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/msg/languages"
)

// ContentPolicy lets a page load its own server's files, and nothing inline.
const ContentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; " +
	"img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

//go:embed pages.html
var source embed.FS

var templates = languages.NewPages(func(t *template.Template) (*template.Template, error) {
	return t.Funcs(template.FuncMap{
		"icon":   Icon,
		"assets": func() string { return AssetFolder },
	}).ParseFS(source, "pages.html")
})

// Icon returns a game's icon as SVG. It needs no escaping, since it is our own art and has no text.
func Icon(g *game.Listing) template.HTML {
	if g.Info.Icon == nil {
		return ""
	}
	return template.HTML(picture.SVG(g.Info.Icon, 58))
}

// Page is a [Board], a [Score] or a [Failure].
type Page interface{ template() string }

// Frame is what surrounds every page.
type Frame struct {
	Title  msg.Message
	Server string // the server's name, if it is known
	Root   string // goes before every path
	Games  []*game.Listing
	Game   *game.Listing // the one shown, if any
}

// Row is one score.
type Row struct {
	Link         string
	Watch        string // empty while the run is secret
	Game         *game.Listing
	Rank, Number int64
	Name         string
	Score        int64
	Summary      msg.Message
	Marked       bool
	Icon         template.HTML // the player's
}

// Choice is a link to a neighbouring board.
type Choice struct {
	Name msg.Message
	Link string
	On   bool
}

// Board is one game's ladder or, with no Game, the latest scores.
type Board struct {
	Frame
	Periods, Boards []Choice
	Rows            []Row
	Next            string
	Invitation      Invitation
}

// Score is one score by itself.
type Score struct {
	Frame
	Row      Row
	Board    string
	Split    msg.Message
	Received time.Time
}

// Failure says why there is no page.
type Failure struct {
	Frame
	Message msg.Message
}

func (Board) template() string   { return "board" }
func (Score) template() string   { return "score" }
func (Failure) template() string { return "failure" }

// Send renders a page as the reply, in the request's language. If rendering fails, it writes nothing.
func Send(w http.ResponseWriter, r *http.Request, status int, page Page) error {
	return templates.Send(w, r, status, page.template(), page)
}
