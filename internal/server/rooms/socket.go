package rooms

import (
	"bufio"
	"net"
	"net/http"
	"sync"

	"github.com/coder/websocket"
)

// maxGathered is how many bytes may wait to be written with others.
const maxGathered = 4 << 10

// socket is a WebSocket that can write several messages to the network at once. A write costs far more than all
// else that is done for a message, and the library makes one for each.
type socket struct {
	*websocket.Conn
	network *gatheringConn
}

// accept answers the request itself if it fails. The caller must have checked the request's origin.
func accept(w http.ResponseWriter, r *http.Request) (socket, error) {
	taken := &gatheringHijacker{ResponseWriter: w}
	conn, err := websocket.Accept(taken, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	return socket{Conn: conn, network: taken.conn}, err
}

// gatheringHijacker hands the library a [gatheringConn] to write to.
type gatheringHijacker struct {
	http.ResponseWriter
	conn *gatheringConn
}

func (h *gatheringHijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	h.conn = &gatheringConn{conn: conn}
	buffers.Writer.Reset(h.conn)
	return conn, buffers, nil
}

// gatheringConn holds back what is written between gather and flush.
type gatheringConn struct {
	conn net.Conn

	mu          sync.Mutex
	isGathering bool
	gathered    []byte
}

func (c *gatheringConn) gather() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.isGathering = true
}

func (c *gatheringConn) flush() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.isGathering = false
	return c.writeGathered()
}

func (c *gatheringConn) Write(data []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.isGathering && len(c.gathered)+len(data) <= maxGathered {
		c.gathered = append(c.gathered, data...)
		return len(data), nil
	}
	if err := c.writeGathered(); err != nil {
		return 0, err
	}
	return c.conn.Write(data)
}

func (c *gatheringConn) writeGathered() error {
	if len(c.gathered) == 0 {
		return nil
	}
	_, err := c.conn.Write(c.gathered)
	c.gathered = c.gathered[:0]
	return err
}
