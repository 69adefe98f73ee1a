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
	// smallBody holds any usual run. Such bodies are bounded by their number alone.
	smallBody = 64 << 10
	// maxOtherWeight bounds the bodies in progress that are not runs.
	maxOtherWeight = 8 << 20
	// maxParts bounds the values in JSON, where a few bytes can become hundreds.
	maxParts = 10_000
)

// bodyWeight returns the bytes to set aside for a request's body before it is read.
func bodyWeight(r *http.Request) int64 {
	switch {
	case r.ContentLength < 0: // The client has not said.
		return maxBody
	case r.ContentLength <= smallBody, r.ContentLength > maxBody: // The latter is refused unread.
		return 0
	}
	return r.ContentLength
}

// weighed bounds the memory that large bodies take on a route with no gate.
func (s *server) weighed(act action) action {
	return func(w http.ResponseWriter, r *http.Request) error {
		weight := bodyWeight(r)
		if !s.otherBodies.TryAcquire(weight) {
			return refusal{http.StatusTooManyRequests, "the server has too much to read just now", 2 * time.Second}
		}
		defer s.otherBodies.Release(weight)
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
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, errTooLarge
	} else if err != nil {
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
		if _, malformed := errors.AsType[*json.SyntaxError](err); !malformed {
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
		if inner, wrapped := strings.CutPrefix(key, wrapper+"["); wrapped {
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
