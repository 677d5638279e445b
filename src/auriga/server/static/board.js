// The board's canvas. It is painted only while something is changing.

import { Camera } from "./camera.js";
import { byId } from "./dom.js";
import { cleared, paint, ring } from "./paint.js";
import { around, centreOf } from "./shapes.js";
import { reducesMotion, word } from "./shared.js";
import { Tween } from "./tween.js";

/** A little longer than the server takes between frames, so that a late one leaves no gap. */
const TWEEN_MS = 70;
/** The side of the corner button, in pixels. */
const TOGGLE = 44;

/** @implements {Surface} */
class Board {
  canvas = /** @type {HTMLCanvasElement} */ (byId("board"));
  camera = new Camera();
  /** @type {Scene} */
  scene = { bounds: [0, 0, 1, 1], background: "#1d1815", shapes: [], areas: [] };
  /** @type {Shape[]} */
  #shown = [];
  /** @type {{tween: Tween, since: number} | null} */
  #moving = null;
  /** @type {Area | null} */
  #marked = null;
  #isDue = false;
  #paintedAt = 0;

  constructor() {
    new ResizeObserver(() => {
      const { clientWidth, clientHeight } = this.canvas;
      if (clientWidth === 0 || clientHeight === 0) return;
      const isTurned = Math.abs(clientWidth - this.camera.size[0]) > 100;
      this.camera.size = [clientWidth, clientHeight];
      this.camera.reframe();
      if (isTurned) this.camera.jump();
      this.#placeToggle();
      this.#paint(performance.now());
    }).observe(this.canvas);
    byId("whole").addEventListener("click", () => {
      this.camera.toggle();
      this.repaint();
    });
  }

  get scale() {
    return this.camera.view.scale;
  }

  /**
   * @param {Scene} scene
   * @param {Pick<Frame, "focus" | "mover">} shot
   * @param {{isMoving: boolean, isNewQuestion: boolean, isOwnTurn: boolean, isRace: boolean}} how
   */
  show(scene, shot, { isMoving, isNewQuestion, isOwnTurn, isRace }) {
    const isOtherBoard = !isRace && scene.shapes[0] !== this.scene.shapes[0];
    if (scene !== this.scene) {
      this.#moving = isMoving
        ? { tween: new Tween(this.#shown, scene.shapes, scene.bounds), since: performance.now() }
        : null;
    }
    this.scene = scene;
    this.camera.show(scene, shot, { isNewQuestion, isOwnTurn });
    const action = isMoving && shot.focus === null && this.#moving?.tween.action();
    if (action) this.camera.follow(action);
    if (isOtherBoard) this.camera.reset();
    if (isNewQuestion) this.#marked = null;
    if (isNewQuestion) this.#placeToggle();
    this.repaint();
  }

  /** @type {Surface["local"]} */
  local(x, y) {
    const [across, up] = this.fromMiddle(x, y);
    const { view } = this.camera;
    return [view.x + across / view.scale, view.y + up / view.scale];
  }

  /**
   * A point of the viewport, in pixels right and up from the middle of the board's room.
   * @type {(x: number, y: number) => Point}
   */
  fromMiddle(x, y) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return [x - left - width / 2, top + height / 2 - y];
  }

  /** @type {Camera["move"]} */
  move(times, about, by) {
    this.camera.move(times, about, by);
    this.#paintedAt = performance.now();
    this.repaint();
  }

  /** @type {Surface["mark"]} */
  mark(area) {
    this.#marked = area;
    if (area && this.camera.zoom !== null) this.camera.follow(centreOf(around(area.points)));
    this.repaint();
  }

  repaint() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      this.#paint(performance.now());
    });
  }

  /** @param {number} now */
  #paint(now) {
    const { camera, scene } = this;
    if (reducesMotion() && !camera.isHeld) camera.jump();
    const isGliding = camera.tick(Math.min(now - this.#paintedAt, 50));
    const share = this.#moving && !reducesMotion() ? (now - this.#moving.since) / TWEEN_MS : 1;
    this.#shown = this.#moving?.tween.at(share) ?? scene.shapes;
    this.#paintedAt = now;

    const [[width, height], { x, y, scale }] = [camera.size, camera.view];
    const context = cleared(this.canvas, width, height);
    context.fillStyle = scene.background;
    context.fillRect(0, 0, width + 1, height + 1);
    context.transform(scale, 0, 0, -scale, width / 2 - x * scale, height / 2 + y * scale);
    paint(context, this.#shown, isGliding || camera.isHeld ? "quick" : "sharp");
    ring(context, this.#marked, scale);
    this.#showToggle();
    this.canvas.toggleAttribute("data-moving", isGliding || share < 1);
    if (isGliding || share < 1) this.repaint();
  }

  /** It moves out of the way of a decision. */
  #placeToggle() {
    const { camera } = this;
    byId("whole").classList.toggle("low", camera.fillsCorner(TOGGLE, "upper") && !camera.fillsCorner(TOGGLE, "lower"));
  }

  #showToggle() {
    const [button, { camera }] = [byId("whole"), this];
    button.hidden = camera.isWhole && (camera.zoom === null || !camera.closesIn);
    button.ariaLabel = button.title = word(camera.isWhole ? "close_in" : "whole_board");
    button.classList.toggle("inwards", camera.isWhole);
  }
}

export const board = new Board();
