// The socket to a room. It comes back by itself, and never holds on to a command.

/** @import { Session } from "../saved.js" */
/** @import { ToDevice, Update } from "../wire.js" */
/**
 * @typedef {object} Listener
 * @property {(update: Update) => void} onUpdate
 * @property {(devices: number[]) => void} onPresence
 * @property {(code: string) => void} onError
 * @property {() => void} onLost
 */

const HEARTBEAT_MS = 6000;
const LONGEST_RETRY_MS = 3000;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #isSilent = false;
  #failures = 0;
  #retry = 0;

  /**
   * @param {Session} session
   * @param {Listener} listener
   * @param {AbortSignal} signal Closes the connection for good.
   */
  constructor(session, listener, signal) {
    this.session = session;
    this.listener = listener;
    /** The last entry received, which can be ahead of the last one shown. */
    this.at = session.at;
    this.isLive = false;

    const heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS);
    const wake = () => document.hidden || this.reconnect();
    document.addEventListener("visibilitychange", wake, { signal });
    for (const type of ["online", "offline"]) addEventListener(type, wake, { signal });
    signal.addEventListener("abort", () => {
      clearInterval(heartbeat);
      this.#close();
    });
    this.#open();
  }

  /** @param {object} command */
  send(command) {
    if (this.isLive) this.#write({ ...command, at: this.at });
  }

  /** Say hello again, and so hear what was missed. */
  reconnect(delay = 0) {
    this.#close();
    this.listener.onLost();
    this.#retry = setTimeout(() => this.#open(), delay);
  }

  #open() {
    const url = new URL(`api/rooms/${encodeURIComponent(this.session.room)}`, location.href);
    this.#socket = new WebSocket(url.href.replace(/^http/, "ws"));
    this.#socket.onopen = () => this.#write({ type: "hello", token: this.session.token, at: this.at });
    this.#socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    this.#socket.onclose = () => {
      // Jitter keeps a classroom from all knocking at once.
      this.reconnect(Math.min(200 * 2 ** this.#failures++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2));
    };
  }

  #close() {
    clearTimeout(this.#retry);
    this.isLive = this.#isSilent = false;
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  /** @param {object} message */
  #write(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #beat() {
    if (this.#isSilent) return this.reconnect();
    this.#isSilent = true;
    if (this.isLive) this.#write({ type: "ping" });
  }

  /** @param {ToDevice} message */
  #hear(message) {
    this.#isSilent = false;
    if (message.type === "pong") this.listener.onPresence(message.here);
    if (message.type === "error") this.listener.onError(message.code);
    if (message.type !== "update") return;
    if (!this.isLive) this.#write({ type: "ping" });
    this.isLive = true;
    this.#failures = 0;
    this.at = message.at;
    this.listener.onUpdate(message);
  }
}
