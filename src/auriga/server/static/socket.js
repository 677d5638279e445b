// The socket to the server. It connects again by itself, and notices when it has gone dead.

const PING_MS = 4000;
const DEAD_MS = 8000;
const LONGEST_PAUSE_MS = 3000;

/**
 * @typedef {object} Listener
 * @property {() => object[]} opening  The messages to send first, on each connection.
 * @property {(message: Message) => void} receive
 * @property {() => void} lost
 */

export class Socket {
  /** @type {WebSocket | null} */
  #native = null;
  /** @type {number | null} When the oldest message that has had no answer was sent. */
  #askedAt = null;
  #pause = 100;
  #retry = 0;
  #listener;

  /**
   * @param {Listener} listener
   * @param {() => void} ping
   */
  constructor(listener, ping) {
    this.#listener = listener;
    setInterval(() => {
      if (this.#askedAt !== null && performance.now() - this.#askedAt > DEAD_MS) this.#lose();
      else if (this.#askedAt === null) ping();
    }, PING_MS);
    addEventListener("online", () => this.#retry && this.connect());
    addEventListener("offline", () => this.#native && this.#lose());
  }

  get isOpen() {
    return this.#native?.readyState === WebSocket.OPEN;
  }

  connect() {
    this.close();
    const native = new WebSocket(new URL("api/screen", document.baseURI).href.replace(/^http/, "ws"));
    native.binaryType = "arraybuffer"; // A blob would be fetched from another process.
    let inOrder = Promise.resolve();
    /** @param {() => void | Promise<void>} work */
    const inTurn = (work) => {
      inOrder = inOrder.then(() => (native === this.#native ? work() : undefined)).catch(reportError);
    };
    [this.#native, this.#askedAt] = [native, performance.now()];
    native.onopen = () => {
      for (const message of this.#listener.opening()) this.send(message);
    };
    native.onclose = () => inTurn(() => this.#lose());
    native.onmessage = ({ data }) =>
      inTurn(async () => {
        const message = JSON.parse(typeof data === "string" ? data : await inflated(data));
        if (native !== this.#native) return;
        [this.#askedAt, this.#pause] = [null, 100];
        this.#listener.receive(message);
      });
  }

  /** @param {object} message  The server answers every one. */
  send(message) {
    this.#askedAt ??= performance.now();
    this.#native?.send(JSON.stringify(message));
  }

  close() {
    clearTimeout(this.#retry);
    this.#native?.close();
    [this.#native, this.#askedAt, this.#retry] = [null, null, 0];
  }

  #lose() {
    this.close();
    this.#listener.lost();
    this.#retry = setTimeout(() => this.connect(), this.#pause * (0.7 + 0.3 * Math.random()));
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE_MS);
  }
}

/** @param {ArrayBuffer} data */
function inflated(data) {
  return new Response(new Response(data).body?.pipeThrough(new DecompressionStream("deflate"))).text();
}
