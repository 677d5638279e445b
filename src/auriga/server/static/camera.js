// Which part of the board is in sight. A small screen closes in on the decision, and follows what moves.

import { around, centreOf, clamped, grown, heightOf, sideOf, widthOf } from "./shapes.js";

/** The board's room in the window, for which the games are drawn. */
const USUAL = [960, 480];
/** Each as a share of the window's scale. */
const [SMALL, DECIDING, FOLLOWING, MOST_FOR_A_THUMB] = [0.72, 0.9, 0.62, 3];
/** In pixels: the side of a square to tap, and the least that it gives way to, so that more of the focus is seen. */
const [THUMB, LEAST_THUMB] = [46, 38];
/** In pixels: the least side of a square, where only that shows a long move from end to end. */
const LEAST_SQUARE = 26;
/** In pixels of the window: round the focus of a decision, and of an animation. */
const [ROOM_AROUND, ROOM_TO_WATCH] = [45, 10];
const MOST_ZOOM = 8;
const MARGIN = 6;
const GLIDE_MS = 130;

/** @typedef {{x: number, y: number, scale: number}} View  The point in the middle, and pixels in a unit. */
/** @typedef {{size: number, goals: Bounds | null}} Squares */

const coarsePointer = matchMedia("(pointer: coarse)");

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
  /** @type {Squares} */
  #squares = { size: 0, goals: null };
  /** @type {Bounds | null} */
  #mover = null;
  #isWatching = false;
  /** Whether it has closed in on this board. It then stays close between decisions. */
  #isClose = false;
  #isPanned = false;

  get isSmall() {
    return this.#whole < SMALL * this.#usual;
  }

  /** Whether it would come closer by itself. A tablet does so only for squares that are too small to tap. */
  get closesIn() {
    const { size, goals } = this.#squares;
    return this.isSmall || (coarsePointer.matches && goals !== null && size * this.#whole < LEAST_THUMB);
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

  /** What must be in sight: the squares to choose from, with the piece that will go there if there is room. */
  get #needed() {
    const [{ size, goals }, mover] = [this.#squares, this.#mover];
    if (goals === null || mover === null) return goals;
    const both = around([...goals, ...mover]);
    const least = this.zoom === null ? LEAST_SQUARE / size : this.zoom * this.#whole;
    return fit(both, this.size[0], this.size[1]) >= least ? both : goals;
  }

  get #usual() {
    return fit(this.bounds, USUAL[0], USUAL[1]);
  }

  /**
   * @param {Scene} scene
   * @param {Pick<Frame, "focus" | "mover">} shot
   * @param {{isNewQuestion: boolean, isOwnTurn: boolean}} how
   */
  show({ bounds, areas }, { focus, mover }, { isNewQuestion, isOwnTurn }) {
    const hasJumped = bounds.some((edge, index) => Math.abs(edge - this.bounds[index]) > widthOf(bounds) / 8);
    const isOtherShot = !isOwnTurn && !this.#isPanned && String(focus) !== String(this.#focus);
    [this.bounds, this.#mover] = [bounds, mover];
    [this.#focus, this.#squares, this.#isWatching] = [focus, squaresIn(isOwnTurn ? focus : null, areas), !isOwnTurn];
    if (isNewQuestion) this.#isPanned = false;
    if (focus) this.#isClose = true;
    const isLost = focus !== null && !this.#isPanned && !this.#holds(this.#needed ?? focus);
    const isFree = this.zoom === null && (focus === null || isOtherShot);
    if (isNewQuestion || hasJumped || isLost || isFree) this.reframe();
  }

  /** Aim afresh: at the decision if there is one. */
  reframe() {
    const focus = this.#focus;
    let scale = this.#whole * (this.zoom ?? 1);
    if (this.zoom === null && focus && this.closesIn) scale = this.#scaleFor(focus);
    const isWaiting = this.zoom === null && focus === null && this.#isClose && this.isSmall;
    if (isWaiting) scale = this.#following;
    const staysPut = isWaiting || (this.zoom !== null && (focus === null || this.#holds(focus)));
    const [x, y] = staysPut
      ? [this.#aim.x, this.#aim.y]
      : focus
        ? this.#middleFor(focus, scale)
        : centreOf(this.bounds);
    this.#aim = { x, y, scale };
  }

  /**
   * Whether the focus will reach into a square of so many pixels, in the upper or lower right corner.
   * @param {number} side
   * @param {"upper" | "lower"} corner
   */
  fillsCorner(side, corner) {
    if (this.#focus === null) return false;
    const [{ x, y, scale }, [, bottom, right, top]] = [this.#within(this.#aim), this.#needed ?? this.#focus];
    const reach = corner === "upper" ? top - y : y - bottom;
    return (right - x) * scale > this.size[0] / 2 - side && reach * scale > this.size[1] / 2 - side;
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
    this.zoom = this.isWhole || !this.closesIn ? null : 1;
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
   * The scale for a decision: room round its focus, unless the squares to choose from need that room.
   * @param {Bounds} focus
   */
  #scaleFor(focus) {
    const [[width, height], { size }, needed, whole] = [this.size, this.#squares, this.#needed, this.#whole];
    const thumb = size ? Math.min(THUMB / size, MOST_FOR_A_THUMB * this.#usual) : 0;
    const roomy = fit(grown(focus, (this.#isWatching ? ROOM_TO_WATCH : ROOM_AROUND) / this.#usual), width, height);
    const scale = this.isSmall ? clamped(roomy, whole, Math.max(DECIDING * this.#usual, thumb, whole)) : whole;
    if (needed === null) return scale;
    const tight = clamped(fit(grown(focus, size / 4), width, height), (thumb * LEAST_THUMB) / THUMB, thumb);
    return Math.max(Math.min(Math.max(scale, tight), fit(needed, width, height)), whole);
  }

  /**
   * As near to the middle of the focus as keeps all that must be in sight.
   * @param {Bounds} focus
   * @param {number} scale
   */
  #middleFor(focus, scale) {
    const needed = this.#needed ?? focus;
    return centreOf(focus).map((middle, axis) => {
      const half = this.size[axis] / 2 / scale;
      const [least, most] = [needed[axis + 2] - half, needed[axis] + half];
      return least < most ? clamped(middle, least, most) : (least + most) / 2;
    });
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

/**
 * The usual size of the squares in a focus, and a rectangle round those that are there to be chosen.
 * Where something can be dragged, that is what matters, and they count for nothing.
 * @param {Bounds | null} focus
 * @param {Area[]} areas
 * @returns {Squares}
 */
function squaresIn(focus, areas) {
  if (focus === null || areas.some((area) => area.grip)) return { size: 0, goals: null };
  const inside = areas.filter(({ points }) =>
    centreOf(around(points)).every((value, axis) => value >= focus[axis] && value <= focus[axis + 2]),
  );
  // One that only has a tip is scenery, and one at which the keyboard does not stop may be only on the way.
  const stops = inside.filter((area) => area.focusable);
  const chosen = stops.length > 0 ? stops : inside.filter((area) => area.tip === "");
  const sizes = (chosen.length > 0 ? chosen : inside).map(({ points }) => sideOf(points)).toSorted((a, b) => a - b);
  const size = sizes[sizes.length >> 1] ?? 0;
  return { size, goals: chosen.length > 0 ? grown(around(chosen.flatMap((area) => area.points)), size / 4) : null };
}

/** @type {(bounds: Bounds, width: number, height: number) => number} */
function fit(bounds, width, height) {
  return Math.max(Math.min(width / widthOf(bounds), height / heightOf(bounds)), 1e-9);
}
