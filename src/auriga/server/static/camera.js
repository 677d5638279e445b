// Which part of the board is in sight. A small screen closes in on the decision, and follows what moves.

import { around, centreOf, clamped, grown, heightOf, widthOf } from "./shapes.js";

/** The board's room in the window, for which the games are drawn. */
const USUAL = [960, 480];
/** Each as a share of the window's scale. */
const [SMALL, DECIDING, FOLLOWING] = [0.72, 0.9, 0.62];
/** In pixels. */
const [THUMB, ROOM_AROUND] = [38, 45];
const MOST_ZOOM = 8;
const MARGIN = 6;
const GLIDE_MS = 130;

/** @typedef {{x: number, y: number, scale: number}} View  The point in the middle, and pixels in a unit. */

export class Camera {
  /** @type {View} */
  view = { x: 0, y: 0, scale: 0 };
  /** @type {Bounds} */
  bounds = [0, 0, 1, 1];
  size = [1, 1];
  /** While a finger is down, the board stays under it. */
  isHeld = false;
  /** @type {number | null} The guest's own zoom, as a multiple of the whole board's scale. */
  zoom = null;
  /** @type {View} */
  #aim = { x: 0, y: 0, scale: 0 };
  /** @type {Bounds | null} */
  #focus = null;
  #thumbScale = 0;
  /** Whether it has closed in on this board. It then stays close between decisions. */
  #isClose = false;
  #isPanned = false;

  get isSmall() {
    return this.#whole < SMALL * this.#usual;
  }

  get isWhole() {
    return this.#aim.scale < 1.02 * this.#whole;
  }

  get #whole() {
    return fit(this.bounds, this.size[0] - 2 * MARGIN, this.size[1] - 2 * MARGIN);
  }

  /** A long board fills the room, as far as that keeps it below the scale of a decision. */
  get #following() {
    const filling = Math.max(this.size[0] / widthOf(this.bounds), this.size[1] / heightOf(this.bounds));
    return Math.max(clamped(filling, FOLLOWING * this.#usual, DECIDING * this.#usual), this.#whole);
  }

  get #usual() {
    return fit(this.bounds, USUAL[0], USUAL[1]);
  }

  /**
   * @param {Scene} scene
   * @param {Bounds | null} focus
   * @param {boolean} isNewQuestion
   */
  show({ bounds, areas }, focus, isNewQuestion) {
    const hasJumped = bounds.some((edge, index) => Math.abs(edge - this.bounds[index]) > widthOf(bounds) / 8);
    this.bounds = bounds;
    focus = focus && this.#atThumbSize(focus, areas);
    this.#focus = focus;
    if (isNewQuestion) this.#isPanned = false;
    if (focus) this.#isClose = true;
    const isLost = focus !== null && !this.#isPanned && !this.#holds(focus);
    if (isNewQuestion || hasJumped || isLost || (focus === null && this.zoom === null)) this.reframe();
  }

  /** Aim afresh: at the decision if there is one. */
  reframe() {
    const [focus, whole] = [this.#focus, this.#whole];
    let scale = whole * (this.zoom ?? 1);
    if (this.zoom === null && focus && this.isSmall) {
      const close = fit(grown(focus, ROOM_AROUND / this.#usual), this.size[0], this.size[1]);
      scale = clamped(close, whole, Math.max(DECIDING * this.#usual, this.#thumbScale, whole));
    }
    const isWaiting = this.zoom === null && focus === null && this.#isClose && this.isSmall;
    if (isWaiting) scale = this.#following;
    const staysPut = isWaiting || (this.zoom !== null && (focus === null || this.#holds(focus)));
    const [x, y] = staysPut ? [this.#aim.x, this.#aim.y] : centreOf(focus ?? this.bounds);
    this.#aim = { x, y, scale };
  }

  /** @param {Point} point  Something is moving there. */
  follow([x, y]) {
    if (this.#isPanned || (this.zoom === null && !this.isSmall)) return;
    const scale = this.zoom === null ? this.#following : this.zoom * this.#whole;
    const [across, up] = this.size.map((side) => (0.2 * side) / scale);
    this.#aim = { x: clamped(this.#aim.x, x - across, x + across), y: clamped(this.#aim.y, y - up, y + up), scale };
    this.#isClose = true;
  }

  /**
   * The guest's own move: zoom about a point that is given from the middle, and then pan. All is in pixels, y up.
   * @param {number} times
   * @param {Point} about
   * @param {Point} by
   */
  move(times, about, by) {
    const { x, y, scale: before } = this.view;
    const scale = clamped(before * times, this.#whole, MOST_ZOOM * Math.max(this.#whole, this.#usual / 2));
    this.#aim = {
      x: x + about[0] / before - (about[0] + by[0]) / scale,
      y: y + about[1] / before - (about[1] + by[1]) / scale,
      scale,
    };
    this.view = this.#aim = this.#within(this.#aim);
    if (times !== 1) this.zoom = scale / this.#whole;
    this.#isPanned = true;
  }

  /** Between the whole board and the view that it chooses by itself. */
  toggle() {
    this.zoom = this.isWhole || !this.isSmall ? null : 1;
    [this.#isPanned, this.#isClose] = [false, true];
    this.reframe();
  }

  /** Another board is shown: all of it, at once. */
  reset() {
    [this.zoom, this.#isClose] = [null, false];
    this.reframe();
    this.jump();
  }

  jump() {
    this.view = this.#within(this.#aim);
  }

  /**
   * Glide towards the aim; say whether it is still on its way.
   * @param {number} milliseconds
   */
  tick(milliseconds) {
    if (this.isHeld) return false;
    const [view, aim] = [this.view, this.#within(this.#aim)];
    const gap =
      Math.hypot(aim.x - view.x, aim.y - view.y) * aim.scale + 300 * Math.abs(Math.log(aim.scale / view.scale));
    const isThere = gap < 1.5 || !Number.isFinite(gap);
    const share = 1 - Math.exp(-milliseconds / GLIDE_MS);
    this.view = isThere
      ? aim
      : {
          x: view.x + (aim.x - view.x) * share,
          y: view.y + (aim.y - view.y) * share,
          scale: view.scale * (aim.scale / view.scale) ** share,
        };
    return !isThere;
  }

  /**
   * The focus or, if the squares to choose from would be too small for a thumb in it, those squares alone.
   * Where something can be dragged, that is what matters, and the focus stays whole.
   * @param {Bounds} focus
   * @param {Area[]} areas
   */
  #atThumbSize(focus, areas) {
    const squares = (areas.some((area) => area.grip) ? [] : areas)
      .map((area) => around(area.points))
      .filter((square) => centreOf(square).every((value, axis) => value >= focus[axis] && value <= focus[axis + 2]));
    const sizes = squares.map((square) => Math.min(widthOf(square), heightOf(square))).toSorted((a, b) => a - b);
    const size = sizes[sizes.length >> 1];
    this.#thumbScale = size ? Math.min(THUMB / size, 2 * this.#usual) : 0;
    const isTooSmall = this.isSmall && fit(focus, this.size[0], this.size[1]) < 0.8 * this.#thumbScale;
    return isTooSmall ? grown(around(squares.flat()), size / 2) : focus;
  }

  /** @param {Bounds} part */
  #holds(part) {
    const { x, y, scale } = this.#within(this.#aim);
    const [across, up] = this.size.map((side) => side / 2 / scale + 1e-6);
    const [left, bottom, right, top] = part.map((edge, index) =>
      clamped(edge, this.bounds[index % 2], this.bounds[2 + (index % 2)]),
    );
    return left >= x - across && right <= x + across && bottom >= y - up && top <= y + up;
  }

  /**
   * No further than the board's edge.
   * @param {View} view
   * @returns {View}
   */
  #within({ x, y, scale }) {
    const centre = centreOf(this.bounds);
    const across = Math.max(widthOf(this.bounds) / 2 - (this.size[0] / 2 - MARGIN) / scale, 0);
    const up = Math.max(heightOf(this.bounds) / 2 - (this.size[1] / 2 - MARGIN) / scale, 0);
    return {
      x: clamped(x, centre[0] - across, centre[0] + across),
      y: clamped(y, centre[1] - up, centre[1] + up),
      scale,
    };
  }
}

/** @type {(bounds: Bounds, width: number, height: number) => number} */
function fit(bounds, width, height) {
  return Math.max(Math.min(width / widthOf(bounds), height / heightOf(bounds)), 1e-9);
}
