package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

const (
	maxBody = 2 << 20
	// smallBody is enough for any usual run. Bodies up to this size are limited in number, but not in bytes.
	smallBody = 64 << 10
	// maxOtherBytes limits the total size of the large bodies in progress that are not runs.
	maxOtherBytes = 8 << 20
	// maxParts limits the values in a JSON body, since a few bytes of JSON can decode to hundreds.
	maxParts = 10_000
)

// bytesToReserve returns the bytes to set aside for a request's body before it is read.
func bytesToReserve(r *http.Request) int64 {
	switch {
	case r.ContentLength < 0: // The client has not said.
		return maxBody
	case r.ContentLength <= smallBody:
		return 0
	case r.ContentLength > maxBody: // It will be refused unread.
		return 0
	}
	return r.ContentLength
}

// limitBodies limits the memory that large bodies take. Submissions have the [gate] for that.
func (s *server) limitBodies(act action) action {
	return func(w http.ResponseWriter, r *http.Request) error {
		size := bytesToReserve(r)
		if !s.otherBodies.TryAcquire(size) {
			return tooManyRequests("the server has too much to read just now", 2*time.Second)
		}
		defer s.otherBodies.Release(size)
		return act(w, r)
	}
}

var (
	errTooLarge = refusal{status: http.StatusRequestEntityTooLarge, message: "a request's body is 2 MiB at most"}
	errBlank    = errors.New("can't be blank")
)

// fields is a request's body, whichever way it was written.
type fields map[string]any

// readFields takes JSON or a form, flat or wrapped in the resource's name.
func readFields(w http.ResponseWriter, r *http.Request, wrapper string) (fields, error) {
	if r.ContentLength > maxBody {
		return nil, errTooLarge
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	if tooLarge {
		return nil, errTooLarge
	}
	if err != nil {
		return nil, badRequest(errors.New("the body was cut short"))
	}
	// curl calls whatever it sends a form, unless it is told otherwise.
	if strings.Contains(r.Header.Get("Content-Type"), "json") || bytes.HasPrefix(bytes.TrimSpace(body), []byte("{")) {
		return jsonFields(body, wrapper)
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	return formFields(r, wrapper)
}

func jsonFields(body []byte, wrapper string) (fields, error) {
	parts := bytes.Count(body, []byte(",")) + bytes.Count(body, []byte("[")) + bytes.Count(body, []byte("{"))
	if parts > maxParts {
		return nil, badRequest(fmt.Errorf("the body has too many parts; the limit is %d", maxParts))
	}
	var flat fields
	if err := json.Unmarshal(body, &flat); err != nil {
		_, malformed := errors.AsType[*json.SyntaxError](err)
		if !malformed {
			return nil, badRequest(errors.New("the body is not a JSON object"))
		}
		return nil, badRequest(fmt.Errorf("the body is not JSON: %w", err))
	}
	if wrapped, ok := flat[wrapper].(map[string]any); ok {
		return wrapped, nil
	}
	return flat, nil
}

func formFields(r *http.Request, wrapper string) (fields, error) {
	err := r.ParseForm()
	if err == nil {
		err = r.ParseMultipartForm(maxBody)
	}
	if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return nil, badRequest(fmt.Errorf("the body is not a form: %w", err))
	}
	found := fields{}
	for key, values := range r.PostForm {
		inner, wrapped := strings.CutPrefix(key, wrapper+"[")
		if wrapped {
			key = strings.TrimSuffix(inner, "]")
		}
		found[key] = values[len(values)-1]
	}
	return found, nil
}

// text returns a field that must be there.
func (f fields) text(name string) (string, error) {
	text, isText := f[name].(string)
	switch {
	case !isText && f[name] != nil:
		return "", invalid{name, errors.New("must be a string")}
	case text == "":
		return "", invalid{name, errBlank}
	}
	return text, nil
}
