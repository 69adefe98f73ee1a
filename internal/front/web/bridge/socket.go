//go:build js

package bridge

import (
	"context"
	"syscall/js"

	"pocketarcade/internal/online"
)

// socket is a Socket of page/socket.js.
type socket struct{ page js.Value }

func (p Page) dial(ctx context.Context, url string) (online.Socket, error) {
	s := socket{p.host.Call("openSocket", url)}
	if _, err := s.await(ctx, "opened"); err != nil {
		return nil, err
	}
	return s, nil
}

// await calls a method that returns a promise. Closing the socket breaks every such promise.
func (s socket) await(ctx context.Context, method string) (js.Value, error) {
	stop := context.AfterFunc(ctx, s.Close)
	defer stop()
	return await(s.page.Call(method))
}

func (s socket) Read(ctx context.Context) ([]byte, error) {
	message, err := s.await(ctx, "read")
	if err != nil {
		return nil, err
	}
	return toBytes(message), nil
}

func (s socket) Write(_ context.Context, message []byte) error {
	s.page.Call("write", toArray(message))
	return nil
}

func (s socket) Close() { s.page.Call("close") }
