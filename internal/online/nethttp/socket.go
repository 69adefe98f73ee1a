package nethttp

import (
	"context"

	"github.com/coder/websocket"

	"pocketarcade/internal/online"
)

type socket struct{ conn *websocket.Conn }

func dialSocket(ctx context.Context, url string) (online.Socket, error) {
	options := &websocket.DialOptions{HTTPClient: client}
	conn, _, err := websocket.Dial(ctx, url, options) //nolint:bodyclose // Dial closes it.
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(maxReply)
	return socket{conn}, nil
}

func (s socket) Read(ctx context.Context) ([]byte, error) {
	_, message, err := s.conn.Read(ctx)
	return message, err
}

func (s socket) Write(ctx context.Context, message []byte) error {
	return s.conn.Write(ctx, websocket.MessageBinary, message)
}

func (s socket) Close() { _ = s.conn.CloseNow() }
