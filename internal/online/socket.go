package online

import (
	"context"
	"strings"
)

// Socket is a WebSocket that carries binary messages. One goroutine may read while another writes.
type Socket interface {
	Read(ctx context.Context) ([]byte, error)
	Write(ctx context.Context, message []byte) error
	Close()
}

// Dialer opens a WebSocket. Each platform has its own, as it has its own [Transport].
type Dialer func(ctx context.Context, url string) (Socket, error)

// OpenRoomSocket opens a room's WebSocket. Package live speaks over it.
func (c *Client) OpenRoomSocket(ctx context.Context, code string) (Socket, error) {
	socket, err := c.Dial(ctx, "ws"+strings.TrimPrefix(c.Address, "http")+roomPath(code)+"/live")
	if err != nil {
		return nil, down{cause: err}
	}
	return socket, nil
}
