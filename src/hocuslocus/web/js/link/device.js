// A link to a room on this device.

import { Refusal } from "./ask.js";
import { askEngine } from "./engine.js";
import { holdLog } from "./tidy.js";

/** @import { KeptGame } from "../store/games.js" */
/** @import { Update } from "../wire.js" */
/** @import { Command, Link, Listener } from "./link.js" */

/** @implements {Link} */
export class DeviceLink {
  isReady = false;
  #game;
  #listener;
  #signal;
  /** The last entry received, which can be ahead of the last one shown. */
  #at;
  /** The last entry that another tab has told of. */
  #rumour = 0;
  #tabs;

  /**
   * @param {KeptGame} game
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor(game, listener, signal) {
    this.#game = game;
    this.#listener = listener;
    this.#signal = signal;
    this.#at = game.at;
    holdLog(game);
    this.#tabs = new BroadcastChannel(`hocus-locus ${game.room}`);
    this.#tabs.onmessage = ({ data }) => {
      this.#rumour = data;
      this.#keepUp();
    };
    signal.addEventListener("abort", () => this.#tabs.close());
    this.#greet();
  }

  /** @param {Command} command */
  async send(command) {
    if (!this.isReady) return;
    const code = await this.#ask(command);
    if (this.#signal.aborted) return;
    if (!code) return this.#tabs.postMessage(this.#at);
    // When another tab moved first, catching up says it all.
    if ((await this.#greet()) && code !== "stale" && code !== "not_your_turn") this.#listener.onRefusal(code, false);
  }

  /** Hear what was missed. Says whether the room answered. */
  async #greet() {
    this.#rumour = 0;
    const code = await this.#ask({ type: "hello", brief: true });
    if (this.#signal.aborted) return false;
    if (code) this.#listener.onRefusal(code, true);
    return !code;
  }

  #keepUp() {
    if (!this.isReady || this.#rumour <= this.#at) return;
    this.#greet();
    this.#listener.onLost();
  }

  /**
   * @param {Command} message
   * @returns {Promise<string | undefined>} Why it was refused.
   */
  async #ask(message) {
    this.isReady = false;
    const { room, token } = this.#game;
    const body = { room, token, message: { ...message, at: this.#at } };
    /** @type {Update[] | Error} */
    const updates = await askEngine("api/say", { body, signal: this.#signal }).catch((error) => error);
    if (updates instanceof Error) return updates instanceof Refusal ? updates.message : "other";
    for (const update of this.#signal.aborted ? [] : updates) {
      this.#at = update.at;
      this.isReady = update === updates.at(-1);
      this.#listener.onUpdate(update);
    }
    this.#keepUp();
  }
}
