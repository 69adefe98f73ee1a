package server

import (
	"encoding/json"
	"errors"
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/msg/languages"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/pages"
	"pocketarcade/internal/server/rooms"
	"pocketarcade/internal/store/sqldb"
)

const (
	jsonType   = "application/json; charset=utf-8"
	jsonSuffix = ".json"
)

// refusal is an error that the client is told about, with its HTTP status.
type refusal struct {
	status  int
	message string
	// retry, if set, is how long the client should wait before it tries again.
	retry time.Duration
}

func (r refusal) Error() string { return r.message }

// inWords returns the title and the text of a refusal's page. Its own message is in English, for a programmer, so
// other languages get only the gist.
func (r refusal) inWords(language *msg.Language) (title, text msg.Message) {
	switch {
	case language.Code() == msg.EnglishCode && r.message != "":
		return msg.Verbatim(http.StatusText(r.status)), msg.Verbatim(r.message)
	case r.status == http.StatusNotFound:
		return msg.New("boards-page.not-found", "Not Found"),
			msg.New("boards-page.no-page", "There is no such page. A score that was deleted leaves none.")
	case r.status == http.StatusTooManyRequests || r.status >= http.StatusInternalServerError:
		return failedTitle, msg.New("boards-page.busy", "The server cannot answer just now. Try again in a moment.")
	default:
		return failedTitle, msg.New("boards-page.refused", "The server cannot show this page ({reason}).", r.message)
	}
}

var failedTitle = msg.New("boards-page.failed", "That did not work")

var (
	errNoRoute  = refusal{status: http.StatusNotFound, message: "this server has nothing at that address"}
	errNoScore  = refusal{status: http.StatusNotFound, message: "that score is no longer on the boards, or never was"}
	errNoPlayer = refusal{status: http.StatusNotFound, message: "this server has no such player"}
)

func badRequest(err error) error { return refusal{status: http.StatusBadRequest, message: err.Error()} }

func tooManyRequests(message string, retry time.Duration) error {
	return refusal{status: http.StatusTooManyRequests, message: message, retry: retry}
}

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
	sendEncodedJSON(w, status, body)
	return nil
}

func sendEncodedJSON(w http.ResponseWriter, status int, body []byte) {
	w.Header().Set("Content-Type", jsonType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // This fails only if the client has gone.
}

type failureJSON struct {
	Status  int    `json:"status"`
	Error   string `json:"error"`
	Message string `json:"message"`
}

// fail answers a request whose action returned an error.
func (s *server) fail(w http.ResponseWriter, r *http.Request, err error) {
	if field, ok := errors.AsType[invalid](err); ok {
		_ = sendJSON(w, http.StatusUnprocessableEntity, map[string][]string{field.field: {field.Error()}})
		return
	}
	refused := s.refusalFor(r, err)
	if refused.retry > 0 {
		seconds := int(math.Ceil(refused.retry.Seconds()))
		w.Header().Set("Retry-After", strconv.Itoa(seconds))
	}
	if refused.status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	if r.Method == http.MethodGet && wantsPage(r) && preferenceFor(r, "text/html").quality > 0 {
		title, text := refused.inWords(languages.OfRequest(r))
		_ = pages.Send(w, r, refused.status, pages.Failure{Frame: s.frame(title, nil), Message: text})
		return
	}
	_ = sendJSON(w, refused.status, failureJSON{
		Status:  refused.status,
		Error:   statusText(refused.status),
		Message: refused.message,
	})
}

// statusText has the current name of 413, where net/http keeps the old one.
func statusText(status int) string {
	if status == http.StatusRequestEntityTooLarge {
		return "Content Too Large"
	}
	return http.StatusText(status)
}

// refusalFor decides what to tell the client about an error. A database's own message goes only to the log.
func (s *server) refusalFor(r *http.Request, err error) refusal {
	if fromRoom, ok := errors.AsType[rooms.Refusal](err); ok {
		return roomRefusal(fromRoom)
	}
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
	}
	clientHungUp := r.Context().Err() != nil
	if !clientHungUp {
		s.Log.Error("the database failed", "route", r.Pattern, "error", err)
	}
	message := "the server's database is unavailable; try again later"
	if cause, ok := errors.AsType[sqldb.Cause](err); ok {
		message = "the server's database cannot be used, because " + cause.Error()
	}
	return refusal{status: http.StatusServiceUnavailable, message: message, retry: 5 * time.Second}
}
