// Package owner is the pages at /owner, where a server's owner looks after it.
//
// They are plain forms: a GET changes nothing, and a POST redirects to a page. Sessions are in the database,
// so any instance can answer any request. access.go decides who gets in.
package owner

import (
	"errors"
	"io/fs"
	"log/slog"
	"net/http"
	"strconv"
	"strings"

	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/server/backups"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/pages"
	"pocketarcade/internal/server/rooms"
)

// Path is where the pages are.
const Path = "/owner"

const (
	maxFormBytes = 64 << 10
	// pageSize is how many rows a list shows at once.
	pageSize = 50
)

// contentPolicy is that of the public pages, except that forms may be sent to the server itself.
var contentPolicy = strings.Replace(pages.ContentPolicy, "form-action 'none'", "form-action 'self'", 1)

// Config is what the pages are made of. Only Backups may be nil.
type Config struct {
	Boards  *boards.Boards
	Backups *backups.Folder
	Games   []*game.Listing
	Rooms   *rooms.Hub
	Log     *slog.Logger

	// Connection says how a request reached the server.
	Connection func(*http.Request) Connection
	// CheckName returns a player's name as the boards would show it, or why they will not.
	CheckName func(string) (string, error)
	// Summary describes a run, without giving away the answer to a daily challenge that is open.
	Summary func(boards.Score) msg.Message
	// Recheck replays a run file, and says what is wrong if it does not give its score.
	Recheck func(boards.Score, []byte) error
}

type site struct{ Config }

// action answers a request, or returns why it did not.
type action func(http.ResponseWriter, *http.Request) error

// New returns the handler of Path and everything under it.
func New(config Config) http.Handler {
	s := &site{config}
	private := http.NewServeMux()
	for pattern, act := range s.routes() {
		private.Handle(pattern, s.answer(act))
	}
	mux := http.NewServeMux()
	mux.Handle("GET /owner/assets/{name}", http.HandlerFunc(sendAsset))
	mux.Handle("POST /owner/sign-in", s.answer(s.signIn))
	mux.Handle("/", s.answer(s.ownerOnly(private)))

	protection := http.NewCrossOriginProtection()
	protection.SetDenyHandler(s.answer(s.refuse))
	return withSafeguards(protection.Handler(mux))
}

// routes is everything that only the owner may ask for.
func (s *site) routes() map[string]action {
	routes := map[string]action{
		"GET /owner":                          s.showHome,
		"GET /owner/{$}":                      s.showHome,
		"POST /owner/name":                    s.nameServer,
		"POST /owner/close":                   s.setClosed(true),
		"POST /owner/open":                    s.setClosed(false),
		"POST /owner/sign-out":                s.signOut,
		"GET /owner/sign-out-everywhere":      s.askToSignOutEverywhere,
		"POST /owner/sign-out-everywhere":     s.signOutEverywhere,
		"GET /owner/players":                  s.listPlayers,
		"GET /owner/players/{id}":             s.showPlayer,
		"POST /owner/players/{id}/rename":     s.renamePlayer,
		"POST /owner/players/{id}/free-name":  s.freeName,
		"POST /owner/players/{id}/ban":        s.setBanned(true),
		"POST /owner/players/{id}/unban":      s.setBanned(false),
		"GET /owner/players/{id}/code":        s.showCode,
		"GET /owner/players/{id}/new-code":    s.askToReplaceCode,
		"POST /owner/players/{id}/new-code":   s.replaceCode,
		"GET /owner/players/{id}/delete":      s.askToDeletePlayer,
		"POST /owner/players/{id}/delete":     s.deletePlayer,
		"GET /owner/scores":                   s.listScores,
		"POST /owner/scores/{id}/hide":        s.setHidden(true),
		"POST /owner/scores/{id}/restore":     s.setHidden(false),
		"GET /owner/high_scores/{id}":         s.describeScore,
		"GET /owner/high_scores/{id}/run":     s.sendRun,
		"POST /owner/verify":                  s.verify,
		"GET /owner/boards":                   s.listBoards,
		"GET /owner/board.csv":                s.sendSheet,
		"GET /owner/rooms":                    s.listRooms,
		"GET /owner/rooms/{code}":             s.showRoom,
		"GET /owner/rooms/{code}/results.csv": s.sendRoomSheet,
		"GET /owner/rooms/{code}/delete":      s.askToDeleteRoom,
		"POST /owner/rooms/{code}/delete":     s.deleteRoom,
		"GET /owner/archive":                  s.askToArchive,
		"POST /owner/archive":                 s.archive,
		"/":                                   func(http.ResponseWriter, *http.Request) error { return fs.ErrNotExist },
	}
	if s.Backups != nil {
		routes["GET /owner/backups"] = s.listBackups
		routes["POST /owner/backups"] = s.backUp
		routes["GET /owner/backups/{name}"] = s.sendBackup
		routes["GET /owner/backups/{name}/delete"] = s.askToDeleteBackup
		routes["POST /owner/backups/{name}/delete"] = s.deleteBackup
	}
	return routes
}

// withSafeguards keeps other sites from framing or loading the pages, and limits the size of a form.
func withSafeguards(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		// With no-referrer, a browser would send "Origin: null" with the pages' own forms.
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		r.Body = http.MaxBytesReader(w, r.Body, maxFormBytes)
		next.ServeHTTP(w, r)
	})
}

// mistake is something wrong with what the owner typed.
type mistake struct{ error }

// answer makes a handler of an action, and shows a page for any error. A database's own words go only to the log.
func (s *site) answer(act action) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		err := act(w, r)
		if err == nil {
			return
		}
		typed, isMistake := errors.AsType[mistake](err)
		failed := msg.New("boards-page.failed", "That did not work")
		switch {
		case isMistake:
			s.sendFailure(w, r, http.StatusUnprocessableEntity, failed, sentence(typed.error))
		case errors.Is(err, boards.ErrNotFound), errors.Is(err, fs.ErrNotExist):
			s.sendFailure(
				w,
				r,
				http.StatusNotFound,
				msg.New("owner.not-found", "Not found"),
				msg.New("owner.not-found.text", "There is nothing here. It may have been deleted."),
			)
		default:
			s.Log.Error("an owner's page failed", "route", r.Pattern, "error", err)
			text := msg.New(
				"owner.failed.text",
				"The server cannot use its database or its disk just now. Its log says why.",
			)
			if cause, ok := errors.AsType[boards.Cause](err); ok {
				text = sentence(cause)
			}
			s.sendFailure(w, r, http.StatusServiceUnavailable, failed, text)
		}
	})
}

// pathNumber returns the number of the player or score in a path, or 0, which none has.
func pathNumber(r *http.Request) int64 {
	return number(strings.TrimSuffix(r.PathValue("id"), ".json"))
}

// number returns 0 for anything but a whole number above it.
func number(text string) int64 {
	value, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0
	}
	return max(value, 0)
}
