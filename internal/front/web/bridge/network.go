//go:build js

package bridge

import (
	"context"
	"errors"
	"syscall/js"
	"time"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
)

// await blocks until a promise settles, so it must not be called during a frame.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	kept := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer kept.Release()
	broken := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(js.Global().Call("String", args[0]).String())
		close(settled)
		return nil
	})
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-settled
	return value, err
}

var errDownload = msg.Error("browser.download-failed",
	"part of this game could not be downloaded; check the connection, or reload the page")

// download fetches one of the site's own files.
func (p Page) download(name string) ([]byte, error) {
	file, err := await(p.host.Call("download", name))
	if err != nil {
		return nil, errDownload
	}
	return toBytes(file), nil
}

// Server returns the score server that served the page, or nil.
func (p Page) Server() *online.Client {
	address := p.host.Get("scoreServer").String()
	if address == "" {
		return nil
	}
	return &online.Client{Address: address, Send: p.send, Dial: p.dial, HasCookies: true}
}

func (p Page) send(_ context.Context, r online.Request) (online.Reply, error) {
	var body any
	if r.Body != nil {
		fields := map[string]any{}
		for key, value := range r.Body {
			fields[key] = value
		}
		body = fields
	}
	reply, err := await(p.host.Call("request", map[string]any{
		"method":       r.Method,
		"url":          r.URL,
		"token":        r.Token,
		"language":     r.Language,
		"body":         body,
		"milliseconds": online.Timeout.Milliseconds(),
	}))
	if err != nil {
		return online.Reply{}, err
	}
	return online.Reply{
		Status:     reply.Get("status").Int(),
		Body:       fromJSON(reply.Get("body")),
		RetryAfter: time.Duration(reply.Get("retryAfter").Int()) * time.Second,
	}, nil
}

// fromJSON converts what JSON.parse gives into what encoding/json would.
func fromJSON(value js.Value) any {
	switch value.Type() {
	case js.TypeString:
		return value.String()
	case js.TypeNumber:
		return value.Float()
	case js.TypeBoolean:
		return value.Bool()
	case js.TypeObject:
	default:
		return nil
	}
	if value.InstanceOf(js.Global().Get("Uint8Array")) {
		return toBytes(value)
	}
	if value.InstanceOf(js.Global().Get("Array")) {
		list := make([]any, value.Length())
		for i := range list {
			list[i] = fromJSON(value.Index(i))
		}
		return list
	}
	object := map[string]any{}
	keys := js.Global().Get("Object").Call("keys", value)
	for i := range keys.Length() {
		key := keys.Index(i).String()
		object[key] = fromJSON(value.Get(key))
	}
	return object
}
