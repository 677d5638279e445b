// Sending what the guest does. Of drags and hovers only a few are on their way at once, and the newest wins.

import { keep, recall } from "./shared.js";

/** @import { Socket } from "./socket.js" */

const DOUBLE_CLICK_MS = 450;
const DOUBLE_CLICK_REACH = 24;
/** With only one, a template would trail the finger by one and a half round trips, and move in jerks. */
const MOST_UNANSWERED = 8;
const LEAST_GAP_MS = 12;
/** As in `browser/inputs.py`. */
const MOST_RESTORED = 100;
const GESTURES = ["click", "hover", "grab", "drag", "release", "drop", "wheel", "key"];

class Inputs {
  /** @type {Socket | null} */
  socket = null;
  /** The number of what the frame on the screen is asking. */
  question = 0;
  #sent = 0;
  #taken = 0;
  #sentAt = -Infinity;
  #timer = 0;
  /** @type {Input | null} */
  #waiting = null;
  #lastClick = { x: 0, y: 0, time: -Infinity, question: 0 };
  /** @type {{token: string, decision: number | null, gestures: Input[]}} What has made the draft so far. */
  #draft = recall("draft", "sessionStorage") ?? { token: "", decision: null, gestures: [] };
  #isDeciding = false;

  constructor() {
    addEventListener("pagehide", () => keep("draft", this.#draft, "sessionStorage"));
  }

  /**
   * What follows the hello on a new connection.
   * @param {string} token
   * @returns {Input[]}
   */
  opening(token) {
    const { decision, gestures } = this.#draft;
    /** @type {Input[]} */
    const inputs = [{ type: "visibility", is_visible: !document.hidden }];
    if (this.#draft.token === token && gestures.length <= MOST_RESTORED && gestures.length > 0) {
      inputs.push({ type: "restore", decision, gestures });
    }
    [this.#sent, this.#taken, this.#waiting, this.question] = [inputs.length, 0, null, 0];
    return inputs;
  }

  /**
   * @param {Message} message
   * @param {string} token
   */
  note({ taken, question, decision }, token) {
    this.question = question ?? this.question;
    this.#taken = taken ?? this.#taken;
    if (decision !== undefined) this.#isDeciding = decision !== null;
    if (typeof decision === "number" && (decision !== this.#draft.decision || token !== this.#draft.token)) {
      this.#draft = { token, decision, gestures: [] };
    }
    this.#flushSoon();
    this.#showBusy();
  }

  /** @param {Input} input */
  send(input) {
    if (this.#waiting?.type === "hover" && GESTURES.includes(input.type)) this.#waiting = null;
    this.#flush();
    this.#transmit({ question: this.question, ...input });
  }

  /** @param {Input} input  One that the next of its kind makes needless. */
  sendNewest(input) {
    if (this.#waiting && this.#waiting.type !== input.type) this.#flush();
    this.#waiting = { question: this.question, ...input };
    this.#flushSoon();
    this.#showBusy();
  }

  /**
   * Whether a click follows close on one that has already answered. It must not answer the next question too.
   * @param {MouseEvent} event
   */
  endsDoubleClick({ clientX: x, clientY: y, timeStamp: time }) {
    const last = this.#lastClick;
    const isClose = time - last.time < DOUBLE_CLICK_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_CLICK_REACH;
    if (isClose && last.question !== this.question) return true;
    this.#lastClick = { x, y, time, question: this.question };
    return false;
  }

  /** The next click stands alone. */
  forgetClick() {
    this.#lastClick.time = -Infinity;
  }

  #flushSoon() {
    clearTimeout(this.#timer);
    if (this.#waiting === null || this.#sent - this.#taken >= MOST_UNANSWERED) return;
    const wait = this.#sentAt + LEAST_GAP_MS - performance.now();
    if (wait > 0) this.#timer = setTimeout(() => this.#flush(), wait);
    else this.#flush();
  }

  #flush() {
    const waiting = this.#waiting;
    this.#waiting = null;
    if (waiting) this.#transmit(waiting);
  }

  /** @param {Input} input */
  #transmit(input) {
    if (!this.socket?.isOpen) return;
    [this.#sent, this.#sentAt] = [this.#sent + 1, performance.now()];
    this.socket.send(input);
    this.#showBusy();
    if (!this.#isDeciding || !GESTURES.includes(input.type)) return;
    const { gestures } = this.#draft;
    if ((input.type === "drag" || input.type === "hover") && gestures.at(-1)?.type === input.type) gestures.pop();
    if (gestures.length <= MOST_RESTORED) gestures.push(input);
  }

  #showBusy() {
    document.body.toggleAttribute("data-waiting", this.#taken < this.#sent || this.#waiting !== null);
  }
}

export const inputs = new Inputs();
