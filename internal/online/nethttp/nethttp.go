// Package nethttp reaches a score server from a program that has net/http.
package nethttp

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"pocketarcade/internal/online"
)

const maxReply = 4 << 20

// The player chose one server, so nothing follows a redirect to another.
var client = &http.Client{
	Timeout:       online.Timeout,
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// Address returns a server's address as a browser would write it, with no final
// slash. With no scheme, http is meant.
func Address(typed string) (string, error) {
	text := strings.TrimSpace(typed)
	if !strings.Contains(text, "://") {
		text = "http://" + text
	}
	u, err := url.Parse(text)
	if err != nil || u.Hostname() == "" || u.User != nil || u.RawQuery != "" || u.Scheme != "http" && u.Scheme != "https" {
		return "", errors.New("a server's address is like http://192.168.1.20:8080")
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return u.Scheme + "://" + strings.TrimSuffix(strings.ToLower(u.Host), usualPort) + strings.TrimRight(u.EscapedPath(), "/"), nil
}

// Dial returns a client. It sends nothing.
func Dial(typed string) (*online.Client, error) {
	address, err := Address(typed)
	if err != nil {
		return nil, err
	}
	return &online.Client{Address: address, Send: send}, nil
}

func send(ctx context.Context, r online.Request) (reply online.Reply, err error) {
	var body []byte
	if r.Body != nil {
		body, _ = json.Marshal(r.Body) // strings always marshal
	}
	request, err := http.NewRequestWithContext(ctx, r.Method, r.URL, bytes.NewReader(body))
	if err != nil {
		return reply, err
	}
	request.Header.Set("Accept", "application/json")
	request.Header.Set("Content-Type", "application/json")
	if r.Token != "" {
		request.Header.Set("Authorization", "Bearer "+r.Token)
	}
	response, err := client.Do(request)
	if err != nil {
		return reply, errors.Unwrap(err) // without the method and address
	}
	defer response.Body.Close()
	if body, err = io.ReadAll(io.LimitReader(response.Body, maxReply)); err != nil {
		return reply, fmt.Errorf("its reply was cut short: %w", err)
	}
	seconds, _ := strconv.Atoi(response.Header.Get("Retry-After"))
	reply = online.Reply{Status: response.StatusCode, RetryAfter: time.Duration(seconds) * time.Second}
	if json.Unmarshal(body, &reply.Body) != nil {
		reply.Body = body
	}
	return reply, nil
}
