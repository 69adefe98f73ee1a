// Package online is the arcade's side of a high-score server: a client, and an
// uploader that sends the server whatever it lacks.
package online

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"
)

// Protocol rises only when a server can no longer serve older clients.
const Protocol = 1

// Timeout is how long a transport waits for a reply.
const Timeout = 20 * time.Second

// Reasons for which a request may work later.
var (
	ErrDown  = errors.New("the server is not answering")
	ErrNewer = errors.New("the server is newer than this arcade, which needs an update")
	ErrOlder = errors.New("the server is older than this arcade, and needs an update")
)

// Request is sent with its body, if any, as a JSON object.
type Request struct {
	Method, URL, Token string
	Body               map[string]string
}

// Reply has a JSON body as encoding/json reads one into an empty interface, and any
// other as bytes.
type Reply struct {
	Status     int
	Body       any
	RetryAfter time.Duration
}

// Transport makes a request and follows no redirect. Each platform has its own,
// which keeps net/http and encoding/json out of the browser's download.
type Transport func(context.Context, Request) (Reply, error)

// Client speaks to one server. Its methods block.
type Client struct {
	// Address does not end in a slash.
	Address string
	Send    Transport
}

// down is ErrDown, with how long the server asked to be left alone.
type down struct {
	cause      string
	retryAfter time.Duration
}

func (d down) Error() string { return fmt.Sprintf("%v (%s)", ErrDown, d.cause) }
func (down) Unwrap() error   { return ErrDown }

func (c *Client) call(ctx context.Context, method, path, token string, body map[string]string) (any, error) {
	reply, err := c.Send(ctx, Request{Method: method, URL: c.Address + path, Token: token, Body: body})
	if err != nil {
		return nil, down{cause: err.Error()}
	}
	// Anything that is not shaped as our refusals are may be from a proxy on the way.
	switch class := reply.Status / 100; {
	case class == 2:
		return reply.Body, nil
	case reply.Status == statusInvalid:
		for field, reasons := range as[object](reply.Body) {
			for _, reason := range as[[]any](reasons) {
				return nil, Refusal{reply.Status, field, as[string](reason)}
			}
		}
	case class == 4 && reply.Status != statusTooMany && number(reply.Body, "status") == reply.Status:
		return nil, Refusal{Status: reply.Status, Reason: cmp.Or(text(reply.Body, "message"), text(reply.Body, "error"))}
	}
	return nil, down{fmt.Sprint("status ", reply.Status), reply.RetryAfter}
}

var errStranger = down{cause: "that is not a Pocket Arcade server"}

type object = map[string]any

func as[T any](value any) T {
	typed, _ := value.(T)
	return typed
}

func text(from any, key string) string { return as[string](as[object](from)[key]) }
func number(from any, key string) int  { return int(as[float64](as[object](from)[key])) }
