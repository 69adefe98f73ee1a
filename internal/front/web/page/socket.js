// A WebSocket that Go can wait on. ../bridge/socket.go is the other half.

class Socket {
  /** @param {string} url */
  constructor(url) {
    /** @type {Uint8Array[]} */
    this.unread = [];
    this.isClosed = false;
    /** Called whenever there is news. */
    this.changed = () => {};
    this.socket = new WebSocket(url);
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => this.changed();
    this.socket.onclose = () => this.close();
    this.socket.onmessage = (event) => {
      this.unread.push(new Uint8Array(event.data));
      this.changed();
    };
  }

  /** @param {() => boolean} isReady */
  async until(isReady) {
    while (!isReady()) {
      if (this.isClosed) throw new Error("the connection is closed");
      await new Promise((resolve) => (this.changed = () => resolve(null)));
    }
  }

  opened() {
    return this.until(() => this.socket.readyState === WebSocket.OPEN);
  }

  async read() {
    await this.until(() => this.unread.length > 0);
    return this.unread.shift();
  }

  /** @param {Uint8Array<ArrayBuffer>} message */
  write(message) {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(message);
  }

  /** Does not wait for the close event, which a stalled link holds up. */
  close() {
    this.isClosed = true;
    this.socket.close();
    this.changed();
  }
}

/** @param {string} url */
export const openSocket = (url) => new Socket(url);
