// Package online is the arcade's side of a high-score server: a client, and an
// uploader that sends the server whatever it lacks.
package online

import (
	"cmp"
	"context"
	"time"

	"pocketarcade/internal/msg"
)

// Protocol rises only when a server can no longer serve older clients.
const Protocol = 1

// Timeout is how long a transport waits for a reply.
const Timeout = 20 * time.Second

// Reasons for which a request may work later.
var (
	ErrDown  = msg.Error("online.down", "the server is not answering")
	ErrNewer = msg.Error("online.newer", "the server is newer than this arcade, which needs an update")
	ErrOlder = msg.Error("online.older", "the server is older than this arcade, and needs an update")
)

// Request is sent with its body, if any, as a JSON object.
type Request struct {
	Method, URL, Token string
	Body               map[string]string
	// Language is the code for the header Accept-Language. A room's made-up names and its CSV file follow it.
	Language string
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
	Dial    Dialer
	// HasCookies is true in a browser, whose transport keeps the cookies that the server sets.
	HasCookies bool
}

// down is ErrDown, with how long the server asked to be left alone.
type down struct {
	cause      error
	retryAfter time.Duration
}

func (d down) Message() msg.Message {
	return msg.New("online.down.because", "{down} ({cause})", ErrDown, d.cause)
}

func (d down) Error() string { return d.Message().English() }
func (down) Unwrap() error   { return ErrDown }

func (c *Client) call(ctx context.Context, method, path, token string, body map[string]string) (any, error) {
	request := Request{Method: method, URL: c.Address + path, Token: token, Body: body, Language: msg.Code()}
	reply, err := c.Send(ctx, request)
	if err != nil {
		return nil, down{cause: err}
	}
	// Anything that is not shaped as our refusals are may be from a proxy on the way.
	class := reply.Status / 100
	switch {
	case class == 2:
		return reply.Body, nil
	case reply.Status == statusInvalid:
		for field, reasons := range as[object](reply.Body) {
			for _, reason := range as[[]any](reasons) {
				return nil, Refusal{Status: reply.Status, Field: field, Reason: as[string](reason)}
			}
		}
	case class == 4 && reply.Status != statusTooMany && number(reply.Body, "status") == reply.Status:
		reason := cmp.Or(text(reply.Body, "message"), text(reply.Body, "error"))
		return nil, Refusal{Status: reply.Status, Reason: reason}
	}
	cause := msg.Error("online.status", "status {status}", reply.Status)
	return nil, down{cause: cause, retryAfter: reply.RetryAfter}
}

// Name returns what the server's owner calls it.
func (c *Client) Name(ctx context.Context) (string, error) {
	about, err := c.call(ctx, "GET", "/server", "", nil)
	return text(about, "name"), err
}

// DefaultServerName is what a server is called until its owner names it. It is stored and sent in English.
var DefaultServerName = msg.New("server.default-name", "Our Arcade")

// ServerName returns a server's name as it is to be shown. Only the default one is translated.
func ServerName(name string) msg.Message {
	if name == DefaultServerName.English() {
		return DefaultServerName
	}
	return msg.Verbatim(name)
}

// JoinAddress returns the address that the server would have other devices open, or "". It does not end in a slash.
func (c *Client) JoinAddress(ctx context.Context) (string, error) {
	about, err := c.call(ctx, "GET", "/server", "", nil)
	return text(about, "join_address"), err
}

var errStranger = down{cause: msg.Error("online.other-server", "that is not a Pocket Arcade server")}

type object = map[string]any

// as returns a JSON value as a type, or the zero value if it is of another.
func as[T any](value any) T {
	typed, _ := value.(T)
	return typed
}

func text(from any, key string) string { return as[string](as[object](from)[key]) }
func number(from any, key string) int  { return int(as[float64](as[object](from)[key])) }
