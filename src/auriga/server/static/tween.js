// The frames between those of the server, which sends twenty a second: each shape glides on from where it was.

import { centreOf, extent, widthOf } from "./shapes.js";

/** A shape that has gone further than this share of the board has jumped, or is another one. */
const FARTHEST = 0.12;
const MOST_MOVERS = 150;

export class Tween {
  /**
   * @param {Shape[]} shown  What is on the screen now, which may itself be on its way.
   * @param {Shape[]} next
   * @param {Bounds} bounds
   */
  constructor(shown, next, bounds) {
    const [before, after] = [new Set(shown), new Set(next)];
    const gone = shown.filter((shape) => !after.has(shape));
    const fresh = next.filter((shape) => !before.has(shape));
    this.next = next;
    /** @type {Map<Shape, Shape>} Where each shape that moves comes from. */
    this.from = new Map();
    if (fresh.length > MOST_MOVERS) return;
    const unmatched = new Map(gone.map((shape) => [shape, positionOf(shape)]));
    // A horse's legs change its figure as it runs, so a figure that has no twin takes the nearest other one.
    for (const isAlike of [isSame, isSameSize]) {
      for (const shape of fresh.filter((each) => !this.from.has(each))) {
        const [x, y] = positionOf(shape);
        let [nearest, least] = [/** @type {Shape | null} */ (null), FARTHEST * widthOf(bounds)];
        for (const [other, at] of unmatched) {
          const distance = Math.hypot(at[0] - x, at[1] - y);
          if (distance < least && isAlike(shape, other)) [nearest, least] = [other, distance];
        }
        if (nearest === null) continue;
        this.from.set(shape, nearest);
        unmatched.delete(nearest);
      }
    }
  }

  /** @param {number} share  From 0 to 1. */
  at(share) {
    if (share >= 1) return this.next;
    return this.next.map((shape) => {
      const from = this.from.get(shape);
      return from ? mixed(from, shape, share) : shape;
    });
  }

  /** Where the figure that is moving fastest is going, for a small screen to follow. */
  action() {
    let [place, most] = [/** @type {Point | null} */ (null), 0];
    for (const [to, from] of this.from) {
      if (to[0] !== "f" || from[0] !== "f" || to[6] < 0.9) continue;
      const distance = Math.hypot(to[2] - from[2], to[3] - from[3]);
      if (distance > most) [place, most] = [[to[2], to[3]], distance];
    }
    return place;
  }
}

/** @type {(shape: Shape) => Point} */
function positionOf(shape) {
  return shape[0] === "f" ? [shape[2], shape[3]] : centreOf(extent(shape) ?? [0, 0, 0, 0]);
}

/** @type {(one: Shape, other: Shape) => boolean} */
function isSame(one, other) {
  if (one[0] !== other[0]) return false;
  if (one[0] === "f" || one[0] === "t") return one[1] === other[1];
  /** @type {(part: unknown) => unknown} */
  const outline = (part) =>
    Array.isArray(part) ? part.map(outline) : typeof part === "string" ? part.slice(0, 7) : typeof part;
  return String(outline(one)) === String(outline(other));
}

/** @type {(one: Shape, other: Shape) => boolean} */
function isSameSize(one, other) {
  if (one[0] !== "f" || other[0] !== "f" || one[5] !== other[5]) return false;
  const [own, others] = [one, other].map((each) => extent(["f", each[1], 0, 0, 0, 1, 1]));
  return own !== null && others !== null && Math.abs(widthOf(own) / widthOf(others) - 1) < 0.15;
}

/** @type {(from: Shape, to: Shape, share: number) => Shape} */
function mixed(from, to, share) {
  /** @type {(start: any, end: any) => any} */
  const mix = (start, end) => {
    if (Array.isArray(end)) return end.map((each, index) => mix(start[index], each));
    return typeof end === "number" ? start + (end - start) * share : end;
  };
  const shape = mix(from, to);
  if (to[0] === "f" && from[0] === "f") {
    const turn = to[4] - from[4] - 360 * Math.round((to[4] - from[4]) / 360);
    shape[4] = from[4] + turn * share;
  }
  return shape;
}
