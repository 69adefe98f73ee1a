// Package nethttp reaches a score server from a program that has net/http.
package nethttp

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
)

const maxReply = 8 << 20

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
	if err != nil || !isServerAddress(u) {
		return "", msg.Error("online.bad-address", "a server's address is like http://192.168.1.20:8080")
	}
	usualPort := ":80"
	if u.Scheme == "https" {
		usualPort = ":443"
	}
	host := strings.TrimSuffix(strings.ToLower(u.Host), usualPort)
	return u.Scheme + "://" + host + strings.TrimRight(u.EscapedPath(), "/"), nil
}

func isServerAddress(u *url.URL) bool {
	isWeb := u.Scheme == "http" || u.Scheme == "https"
	return isWeb && u.Hostname() != "" && u.User == nil && u.RawQuery == ""
}

// Dial returns a client. It sends nothing.
func Dial(typed string) (*online.Client, error) {
	address, err := Address(typed)
	if err != nil {
		return nil, err
	}
	return &online.Client{Address: address, Send: send, Dial: dialSocket}, nil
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
	request.Header.Set("Accept-Language", r.Language)
	if r.Token != "" {
		request.Header.Set("Authorization", "Bearer "+r.Token)
	}
	response, err := client.Do(request)
	if err != nil {
		return reply, errors.Unwrap(err) // without the method and address
	}
	defer response.Body.Close()
	body, err = io.ReadAll(io.LimitReader(response.Body, maxReply))
	if err != nil {
		return reply, msg.Error("online.reply-cut", "its reply was cut short: {reason}", err)
	}
	seconds, _ := strconv.Atoi(response.Header.Get("Retry-After"))
	reply = online.Reply{Status: response.StatusCode, RetryAfter: time.Duration(seconds) * time.Second}
	if err := json.Unmarshal(body, &reply.Body); err != nil {
		reply.Body = body
	}
	return reply, nil
}
