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

var errNotFound = refusal{status: http.StatusNotFound}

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
	if r.Method == http.MethodGet && wantsPage(r) && quality(r, "text/html") > 0 {
		_ = pages.Send(w, refused.status, pages.Failure{Frame: s.frame(http.StatusText(refused.status), nil), Message: refused.message})
		return
	}
	_ = sendJSON(w, refused.status, struct {
		Status  int    `json:"status"`
		Error   string `json:"error"`
		Message string `json:"message,omitempty"`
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
	case errors.Is(err, boards.ErrNotFound):
		return errNotFound
	case errors.Is(err, boards.ErrBanned), errors.Is(err, boards.ErrNotOwner):
		return refusal{status: http.StatusForbidden, message: err.Error()}
	case r.Context().Err() == nil: // or the client hung up
		s.Log.Error("the database failed", "route", r.Pattern, "error", err)
	}
	return refusal{http.StatusServiceUnavailable, "the server's database is unavailable or its disk is full; try again", 5 * time.Second}
}

// wantsPage follows Rails: HTML, unless a suffix or the Accept header asks for JSON.
func wantsPage(r *http.Request) bool {
	return !strings.HasSuffix(r.URL.Path, jsonSuffix) && quality(r, "application/json") <= quality(r, "text/html")
}

// quality returns how much an Accept header wants a type that it names.
func quality(r *http.Request, wanted string) float64 {
	for offer := range strings.SplitSeq(r.Header.Get("Accept"), ",") {
		if name, parameters, _ := mime.ParseMediaType(offer); name == wanted {
			if q, err := strconv.ParseFloat(parameters["q"], 64); err == nil {
				return q
			}
			return 1
		}
	}
	return 0
}
