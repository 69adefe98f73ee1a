package server

import (
	"encoding/json"
	"errors"
	"mime"
	"net/http"
	"strconv"
	"strings"
	"time"

	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/pages"
	"pocketarcade/internal/store/sqldb"
)

const (
	jsonType   = "application/json; charset=utf-8"
	jsonSuffix = ".json"
)

// refusal is an answer that is the request's fault, or that asks for patience.
type refusal struct {
	status  int
	message string
	retry   time.Duration
}

func (r refusal) Error() string { return r.message }

var (
	errNoRoute  = refusal{status: http.StatusNotFound, message: "this server has nothing at that address"}
	errNoScore  = refusal{status: http.StatusNotFound, message: "that score is no longer on the boards, or never was"}
	errNoPlayer = refusal{status: http.StatusNotFound, message: "this server has no such player"}
)

func badRequest(err error) error { return refusal{status: http.StatusBadRequest, message: err.Error()} }

// invalid refuses the value of one field of a body.
type invalid struct {
	field string
	error
}

func sendJSON(w http.ResponseWriter, status int, value any) error {
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", jsonType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // a client that has gone needs no answer
	return nil
}

func (s *server) fail(w http.ResponseWriter, r *http.Request, err error) {
	if field, ok := errors.AsType[invalid](err); ok {
		_ = sendJSON(w, http.StatusUnprocessableEntity, map[string][]string{field.field: {field.Error()}})
		return
	}
	refused := s.refusalFor(r, err)
	if refused.retry > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int((refused.retry+time.Second-1)/time.Second)))
	}
	if refused.status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	if r.Method == http.MethodGet && wantsPage(r) && preferenceFor(r, "text/html").quality > 0 {
		_ = pages.Send(w, refused.status, pages.Failure{Frame: s.frame(http.StatusText(refused.status), nil), Message: refused.message})
		return
	}
	_ = sendJSON(w, refused.status, struct {
		Status  int    `json:"status"`
		Error   string `json:"error"`
		Message string `json:"message"`
	}{refused.status, statusText(refused.status), refused.message})
}

// statusText has the current name of 413, where net/http keeps the old one.
func statusText(status int) string {
	if status == http.StatusRequestEntityTooLarge {
		return "Content Too Large"
	}
	return http.StatusText(status)
}

// refusalFor keeps what the database said for the log alone.
func (s *server) refusalFor(r *http.Request, err error) refusal {
	refused, known := errors.AsType[refusal](err)
	switch {
	case known:
		return refused
	case errors.Is(err, boards.ErrNotFound) && strings.HasPrefix(r.URL.Path, "/players"):
		return errNoPlayer
	case errors.Is(err, boards.ErrNotFound):
		return errNoScore
	case errors.Is(err, boards.ErrBanned), errors.Is(err, boards.ErrNotOwner):
		return refusal{status: http.StatusForbidden, message: err.Error()}
	case r.Context().Err() == nil: // or the client hung up
		s.Log.Error("the database failed", "route", r.Pattern, "error", err)
	}
	message := "the server's database is unavailable; try again later"
	if cause, ok := errors.AsType[sqldb.Cause](err); ok {
		message = "the server's database cannot be used, because " + cause.Error()
	}
	return refusal{http.StatusServiceUnavailable, message, 5 * time.Second}
}

// wantsPage follows Rails: HTML, unless a suffix or the Accept header asks for JSON.
// Of two types that are wanted equally, the first wins.
func wantsPage(r *http.Request) bool {
	if strings.HasSuffix(r.URL.Path, jsonSuffix) {
		return false
	}
	data, page := preferenceFor(r, "application/json"), preferenceFor(r, "text/html")
	if data.quality > 0 && data.quality == page.quality {
		return page.position < data.position
	}
	return page.quality >= data.quality
}

// preference is how much an Accept header wants a type, and where it names it.
type preference struct {
	quality  float64
	position int
}

func preferenceFor(r *http.Request, wanted string) preference {
	offers := strings.Split(strings.Join(r.Header.Values("Accept"), ","), ",")
	for position, offer := range offers {
		name, parameters, _ := mime.ParseMediaType(offer)
		if name != wanted {
			continue
		}
		quality, err := strconv.ParseFloat(parameters["q"], 64)
		if err != nil {
			quality = 1
		}
		return preference{quality, position}
	}
	return preference{}
}
