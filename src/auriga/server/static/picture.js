// A scene in a panel: a tray of cards or dice, a legend, an icon.

import { cleared, paint, ring } from "./paint.js";
import { clamped, heightOf } from "./shapes.js";
import { fitted } from "./strips.js";

const ROW_GAP = 4;

/** @implements {Surface} */
export class ScenePicture extends HTMLElement {
  /** @type {Scene} */
  scene = { bounds: [0, 0, 1, 1], background: "", shapes: [], areas: [] };
  scale = 1;
  /** @type {{left: number, right: number, x: number, y: number}[]} Each strip, and the pixel of its top left corner. */
  rows = [];
  #canvas = document.createElement("canvas");
  #resizing = new ResizeObserver(() => this.clientWidth !== this.#width && requestAnimationFrame(() => this.#paint()));
  #height = 1;
  #width = 0;
  #json = "";
  /** @type {Area | null} */
  #marked = null;

  connectedCallback() {
    this.replaceChildren(this.#canvas);
    this.#resizing.observe(this);
  }

  disconnectedCallback() {
    this.#resizing.disconnect();
  }

  /** @param {Blocks["Picture"]} picture */
  set picture(picture) {
    const json = JSON.stringify(picture);
    if (json === this.#json) return;
    [this.#json, this.scene, this.#height] = [json, picture.scene, picture.height];
    const { areas } = this.scene;
    this.#marked = areas.find((area) => area.target === this.#marked?.target) ?? null;
    this.#canvas.style.touchAction = areas.some((area) => area.carry || area.grip) ? "none" : "";
    if (areas.some((area) => area.focusable)) this.tabIndex = 0;
    else this.removeAttribute("tabindex");
    this.#paint();
  }

  /** @type {Surface["local"]} */
  local(x, y) {
    const { left, top } = this.#canvas.getBoundingClientRect();
    const row = this.rows.findLast((each) => each.y - ROW_GAP / 2 <= y - top) ?? this.rows[0];
    const across = clamped(row.left + (x - left - row.x) / this.scale, row.left - 1e-3, row.right + 1e-3);
    return [across, this.scene.bounds[3] - (y - top - row.y) / this.scale];
  }

  /** @type {Surface["mark"]} */
  mark(area) {
    this.#marked = area;
    this.#paint();
  }

  #paint() {
    const { scene } = this;
    this.#width = this.clientWidth;
    if (this.#width === 0) return;
    const { strips, scale } = fitted({ scene, height: this.#height }, this.#width - 2);
    const width = this.#width;
    const pitch = heightOf(scene.bounds) * scale + ROW_GAP;
    const height = Math.ceil(pitch * strips.length - ROW_GAP);
    const isWhole = strips[0][0] === scene.bounds[0] && strips[0][1] === scene.bounds[2];
    this.scale = scale;
    this.rows = strips.map(([left, right], n) => ({
      left,
      right,
      x: isWhole ? (width - (right - left) * scale) / 2 : 1,
      y: n * pitch,
    }));
    [this.#canvas.style.width, this.#canvas.style.height] = [`${width}px`, `${height}px`];

    const context = cleared(this.#canvas, width, height);
    for (const { left, right, x, y } of this.rows) {
      context.save();
      context.beginPath();
      context.rect(x - 1, y - 1, (right - left) * scale + 2, pitch);
      context.clip();
      context.transform(scale, 0, 0, -scale, x - left * scale, y + scene.bounds[3] * scale);
      paint(context, scene.shapes);
      ring(context, this.#marked, scale);
      context.restore();
    }
  }
}

customElements.define("scene-picture", ScenePicture);
