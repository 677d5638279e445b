// The figures that the server has sent, and measuring shapes and areas.

/** @type {Map<string, Shape[]>} */
export const figures = new Map();

/** @type {WeakMap<Shape[], Bounds | null>} */
const extents = new WeakMap();
const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** Text is set at this size and scaled, since a scene's units may be tiny. */
export const TEXT_SIZE = 100;
/** @type {Record<string, string>} */
export const FONTS = {
  regular: `400 ${TEXT_SIZE}px Auriga, sans-serif`,
  bold: `600 ${TEXT_SIZE}px Auriga, sans-serif`,
  title: `700 ${TEXT_SIZE}px "Auriga Title", serif`,
};

/** @param {Bounds} bounds */
export const widthOf = (bounds) => bounds[2] - bounds[0];
/** @param {Bounds} bounds */
export const heightOf = (bounds) => bounds[3] - bounds[1];
/** @type {(bounds: Bounds) => Point} */
export const centreOf = (bounds) => [(bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2];
/** @type {(bounds: Bounds, by: number) => Bounds} */
export const grown = (bounds, by) => [bounds[0] - by, bounds[1] - by, bounds[2] + by, bounds[3] + by];
/** @type {(value: number, least: number, most: number) => number} */
export const clamped = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * @param {number[]} points  x, y, x, y
 * @returns {Bounds}
 */
export function around(points) {
  /** @type {Bounds} */
  const bounds = [Infinity, Infinity, -Infinity, -Infinity];
  points.forEach((value, index) => {
    bounds[index % 2] = Math.min(bounds[index % 2], value);
    bounds[2 + (index % 2)] = Math.max(bounds[2 + (index % 2)], value);
  });
  return bounds;
}

/**
 * The side of a square that is as large as a polygon.
 * @param {number[]} points  x, y, x, y
 */
export function sideOf(points) {
  let twice = 0;
  for (let index = 0; index < points.length; index += 2) {
    const next = (index + 2) % points.length;
    twice += points[index] * points[next + 1] - points[next] * points[index + 1];
  }
  return Math.sqrt(Math.abs(twice) / 2);
}

/**
 * A rectangle round some shapes; null if they draw nothing.
 * @param {Shape[]} shapes
 */
export function extentOfAll(shapes) {
  if (!extents.has(shapes)) {
    const corners = shapes.flatMap((shape) => extent(shape) ?? []);
    extents.set(shapes, corners.length > 0 ? around(corners) : null);
  }
  return extents.get(shapes) ?? null;
}

/**
 * @param {Shape} shape
 * @returns {Bounds | null}
 */
export function extent(shape) {
  switch (shape[0]) {
    case "p":
      return shape[1][0].length > 0 ? grown(around(shape[1][0]), shape[3] ? shape[4] / 2 : 0) : null;
    case "l":
      return shape[1].length > 0 ? grown(around(shape[1]), shape[3] / 2) : null;
    case "c":
      return grown([shape[1], shape[2], shape[1], shape[2]], shape[3] + (shape[5] ? shape[6] / 2 : 0));
    case "t": {
      const [, text, x, y, size, , align, font, angle] = shape;
      ruler.font = FONTS[font];
      const width = (ruler.measureText(text).width * size) / TEXT_SIZE;
      const left = align === "left" ? 0 : align === "right" ? -width : -width / 2;
      return moved([left, -size * 0.6, left + width, size * 0.6], x, y, angle, 1);
    }
    case "f": {
      const own = extentOfAll(figures.get(shape[1]) ?? []);
      return own && moved(own, shape[2], shape[3], shape[4], shape[5]);
    }
  }
}

/** @type {(bounds: Bounds, x: number, y: number, angle: number, scale: number) => Bounds} */
function moved([left, bottom, right, top], x, y, angle, scale) {
  const cos = Math.cos((angle * Math.PI) / 180) * scale;
  const sin = Math.sin((angle * Math.PI) / 180) * scale;
  const corners = [left, right].flatMap((a) =>
    [bottom, top].flatMap((b) => [x + a * cos - b * sin, y + a * sin + b * cos]),
  );
  return around(corners);
}

/**
 * The area at a point or, failing that, the nearest within reach: a finger is wider than a template.
 * @param {Scene} scene
 * @param {Point} point
 * @param {number} reach
 */
export function areaAt({ areas }, point, reach = 0) {
  let nearest = null;
  for (const area of areas.toReversed()) {
    const distance = distanceTo(area.points, point);
    if (distance === 0) return area;
    if (distance < reach) [nearest, reach] = [area, distance];
  }
  return nearest;
}

/**
 * From a point to a polygon; 0 inside it.
 * @param {number[]} polygon
 * @param {Point} point
 */
function distanceTo(polygon, [x, y]) {
  let isInside = false;
  let least = Infinity;
  for (let index = 0; index < polygon.length; index += 2) {
    const [x1, y1] = [polygon[index], polygon[index + 1]];
    const [dx, dy] = [polygon[(index + 2) % polygon.length] - x1, polygon[(index + 3) % polygon.length] - y1];
    if (y1 > y !== y1 + dy > y && x < x1 + ((y - y1) * dx) / dy) isInside = !isInside;
    const along = clamped(((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy || 1), 0, 1);
    least = Math.min(least, Math.hypot(x - x1 - along * dx, y - y1 - along * dy));
  }
  return isInside ? 0 : least;
}
