// Drawing shapes on a canvas whose transform has y up.

import { extentOfAll, FONTS, figures, grown, heightOf, TEXT_SIZE, widthOf } from "./shapes.js";

/** As in `scene/fonts.py`. */
const BASELINE = 0.33;
/** A figure with more shapes than this, such as a board, is drawn once and kept as a bitmap. */
const HEAVY = 150;
const MOST_PIXELS = 9e6;
const MOST_SIDE = 4096;
const MOST_BITMAPS = 8;
/** How far a bitmap may be enlarged while the view glides, which in a replay it seldom stops doing. */
const MOST_BLUR = 1.6;

/** @type {WeakMap<Shape, Path2D>} */
const paths = new WeakMap();
/** @type {WeakMap<Shape[], number>} */
const weights = new WeakMap();
/** @type {Map<Shape[], {canvas: HTMLCanvasElement, bounds: Bounds, scale: number}>} */
const bitmaps = new Map();

export const fontsLoaded = Promise.allSettled(Object.values(FONTS).map((font) => document.fonts.load(font)));

/**
 * Give a canvas so many CSS pixels, and clear it. Its context then counts in those.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function cleared(canvas, width, height) {
  const ratio = Math.min(devicePixelRatio, 3);
  const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
  if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.clearRect(0, 0, width + 1, height + 1);
  return context;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Shape[]} shapes
 * @param {"sharp" | "quick" | null} bitmap  Whether heavy figures are kept; `quick` lets them blur while zooming.
 */
export function paint(context, shapes, bitmap = null) {
  context.lineJoin = "round";
  for (const shape of shapes) {
    switch (shape[0]) {
      case "p":
        fillAndStroke(context, pathOf(shape), shape[2], shape[3], shape[4]);
        break;
      case "c":
        fillAndStroke(context, pathOf(shape), shape[4], shape[5], shape[6]);
        break;
      case "l":
        if (shape[4] > 0) context.setLineDash([shape[4], shape[4]]);
        fillAndStroke(context, pathOf(shape), null, shape[2], shape[3]);
        if (shape[4] > 0) context.setLineDash([]);
        break;
      case "t":
        write(context, shape);
        break;
      case "f":
        place(context, shape, bitmap);
    }
  }
}

/**
 * The keyboard's focus, round an area.
 * @param {CanvasRenderingContext2D} context
 * @param {Area | null} area
 * @param {number} scale
 */
export function ring(context, area, scale) {
  if (area === null) return;
  paint(context, [
    ["p", [area.points], null, "#241a12", 5 / scale],
    ["p", [area.points], null, "#ffffff", 2.5 / scale],
  ]);
}

/** @type {(context: CanvasRenderingContext2D, path: Path2D, fill: Paint, stroke: Paint, width: number) => void} */
function fillAndStroke(context, path, fill, stroke, width) {
  if (fill) {
    context.fillStyle = fill;
    context.fill(path, "evenodd");
  }
  if (stroke && width > 0) {
    context.strokeStyle = stroke;
    context.lineWidth = width;
    context.stroke(path);
  }
}

/** @param {Exclude<Shape, Words | Placed>} shape */
function pathOf(shape) {
  let path = paths.get(shape);
  if (path) return path;
  path = new Path2D();
  paths.set(shape, path);
  if (shape[0] === "c") {
    path.arc(shape[1], shape[2], Math.abs(shape[3]), 0, 2 * Math.PI);
    return path;
  }
  for (const points of shape[0] === "p" ? shape[1] : [shape[1]]) {
    path.moveTo(points[0], points[1]);
    for (let index = 2; index < points.length; index += 2) path.lineTo(points[index], points[index + 1]);
    if (shape[0] === "p") path.closePath();
  }
  return path;
}

/** @type {(context: CanvasRenderingContext2D, words: Words) => void} */
function write(context, [, text, x, y, size, colour, align, font, angle]) {
  context.save();
  context.translate(x, y);
  context.rotate((angle * Math.PI) / 180);
  context.scale(size / TEXT_SIZE, -size / TEXT_SIZE);
  context.font = FONTS[font];
  context.fillStyle = colour;
  context.textAlign = align === "left" || align === "right" ? align : "center";
  context.fillText(text, 0, BASELINE * TEXT_SIZE);
  context.restore();
}

/** @type {(context: CanvasRenderingContext2D, placed: Placed, bitmap: "sharp" | "quick" | null) => void} */
function place(context, [, name, x, y, angle, scale, opacity], bitmap) {
  const shapes = figures.get(name) ?? [];
  context.save();
  context.translate(x, y);
  context.rotate((angle * Math.PI) / 180);
  context.scale(scale, scale);
  context.globalAlpha *= Math.min(Math.max(opacity, 0), 1);
  const kept = bitmap && weightOf(shapes) > HEAVY ? bitmapOf(shapes, context, bitmap === "quick") : null;
  if (kept) {
    const { canvas, bounds } = kept;
    context.scale(1, -1);
    context.drawImage(canvas, bounds[0], -bounds[3], canvas.width / kept.scale, canvas.height / kept.scale);
  } else {
    paint(context, shapes);
  }
  context.restore();
}

/**
 * @param {Shape[]} shapes
 * @returns {number}
 */
function weightOf(shapes) {
  let weight = weights.get(shapes);
  if (weight === undefined) {
    weight = shapes.reduce((sum, shape) => sum + (shape[0] === "f" ? weightOf(figures.get(shape[1]) ?? []) : 1), 0);
    weights.set(shapes, weight);
  }
  return weight;
}

/**
 * Null if it is seen so close that a bitmap of it all would be blurred.
 * @param {Shape[]} shapes
 * @param {CanvasRenderingContext2D} context
 * @param {boolean} mayBlur
 */
function bitmapOf(shapes, context, mayBlur) {
  const own = extentOfAll(shapes);
  if (own === null) return null;
  const bounds = grown(own, widthOf(own) / 200);
  const [width, height] = [widthOf(bounds), heightOf(bounds)];
  const { a, b } = context.getTransform();
  const wanted = Math.hypot(a, b);
  const most = Math.min(Math.sqrt(MOST_PIXELS / (width * height)), MOST_SIDE / Math.max(width, height));
  if (wanted > 1.5 * most && !mayBlur) return null;
  const scale = Math.min(wanted, most);
  let kept = bitmaps.get(shapes);
  bitmaps.delete(shapes);
  if (!kept || (mayBlur ? scale > MOST_BLUR * kept.scale : Math.abs(kept.scale / scale - 1) > 0.01)) {
    const canvas = kept?.canvas ?? document.createElement("canvas");
    [canvas.width, canvas.height] = [Math.ceil(width * scale) || 1, Math.ceil(height * scale) || 1];
    const inner = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    inner.setTransform(scale, 0, 0, -scale, -bounds[0] * scale, bounds[3] * scale);
    paint(inner, shapes);
    kept = { canvas, bounds, scale };
  }
  bitmaps.set(shapes, kept); // The one that was used longest ago now comes first.
  if (bitmaps.size > MOST_BITMAPS) bitmaps.delete([...bitmaps.keys()][0]);
  return kept;
}
