// Each kind of block as HTML. The server sends any kind that is not in its `HTML_KINDS` as a picture.

import { h } from "./dom.js";
import "./picture.js";
import { shared, word } from "./shared.js";

/** @import { Sketch } from "./dom.js" */

/** @type {{[Kind in keyof Blocks]: (block: Blocks[Kind]) => Sketch}} */
const kinds = {
  Row: ({ buttons, caption }) =>
    h(
      "div",
      { class: "captioned" },
      caption && h("span", { class: "caption" }, caption),
      h("div", { class: "row" }, ...buttons.map(button)),
    ),

  Bar: ({ buttons }) => h("div", { class: "bar" }, ...buttons.map(button)),

  Heading: ({ text }) => h("h3", {}, text),

  Title: ({ text, icon }) => h("h2", {}, icon && figure(icon), h("span", {}, text)),

  Label: ({ text, tone }) => h("p", { class: `label ${tone}` }, text),

  Sheet: ({ seat, name, status, meters, note, tip, active, out, remark, place, aside, has_badge }) =>
    h(
      "div",
      { class: classes("sheet", { active, out }), "data-tip": tip },
      h(
        "div",
        { class: "who" },
        badge(seat, place),
        h("b", {}, name),
        has_badge ? badge(seat, "") : aside && h("small", { class: "muted" }, aside),
        remark && h("span", { class: `remark ${remark.tone}` }, remark.text),
        h("span", { class: "status" }, status),
      ),
      meters.length > 0 && h("div", { class: "meters" }, ...meters.map(meter)),
      note && h("p", { class: "note" }, note),
    ),

  Mat: ({ picture, tiles }) => h("div", { class: "mat" }, kinds.Picture(picture), ...tiles.map(tile)),

  Picture: (picture) => h("scene-picture", { ".picture": picture }),

  Legend: ({ entries, columns }) =>
    h(
      "ul",
      { class: "legend", "--columns": columns },
      ...entries.map(([art, text]) => h("li", {}, figure(art), h("span", {}, text))),
    ),

  Stepper: ({ caption, value, target, tip }) => {
    /** @type {(step: number, arrow: string, name: string) => Sketch} */
    const arrow = (step, text, name) =>
      h("button", { class: "button", "data-target": target, "data-step": step, "aria-label": word(name) }, text);
    return h(
      "div",
      { class: "stepper", role: "group", "aria-label": caption || value, "data-tip": tip },
      caption && h("span", { class: "caption" }, caption),
      h("div", { class: "field" }, arrow(-1, "◀", "less"), h("output", {}, value), arrow(1, "▶", "more")),
    );
  },

  Entry: ({ text, target, most_letters, placeholder, icon }) =>
    h(
      "label",
      { class: "entry" },
      icon && figure(icon),
      h("input", {
        type: "text",
        "data-target": target,
        maxlength: most_letters,
        placeholder,
        "aria-label": placeholder,
        autocomplete: "off",
        ".value": text,
      }),
    ),

  Slider: ({ value, most, target }) =>
    h("input", { type: "range", class: "slider", "data-target": target, max: most, ".value": value }),

  Columns: ({ stacks, shares }) =>
    h(
      "div",
      { class: "columns" },
      ...stacks.map((stack, index) => {
        const wide = stack.length > 2 || stack.some(({ kind }) => ["Row", "Picture", "Legend"].includes(kind));
        return h("div", { class: classes("stack", { wide }), "--share": shares[index] }, ...blocks(stack));
      }),
    ),
};

/** @param {Block[]} list */
export function blocks(list) {
  return list.map((block) => /** @type {(block: Block) => Sketch} */ (kinds[block.kind])(block));
}

export const title = kinds.Title;

/** @param {Button} button */
export function button(button) {
  return buttonWith(button);
}

/**
 * @param {Button} button
 * @param {(Sketch | null)[]} more  What it holds after its label.
 */
function buttonWith({ label, target, key, cap, tip, why_not, selected, primary, copy, accept }, ...more) {
  return h(
    "button",
    {
      class: classes("button", { primary }),
      "aria-pressed": selected,
      "aria-disabled": why_not !== "",
      "data-target": target,
      "data-key": key,
      "data-tip": why_not || tip,
      "data-copy": copy,
      "data-accept": accept,
    },
    h("span", {}, label),
    ...more,
    cap && h("kbd", { "aria-hidden": true }, cap),
  );
}

/** @param {Tile} tile  Its art fills `TILE_ART` of `scene/page.py`. */
function tile({ button: pressed, art, note }) {
  const scene = { bounds: [-38, -21, 38, 21], shapes: [["f", art, 0, 0, 0, 1, 1]], areas: [] };
  const picture = h("scene-picture", { ".picture": { scene, height: 42 } });
  return buttonWith(pressed, picture, note && h("small", { class: note.tone }, note.text));
}

/** @param {Meter} meter */
function meter({ label, value, most, colour }) {
  const isNumber = typeof value === "number";
  const share = isNumber && most ? `${100 * Math.min(Math.max(value / most, 0), 1)}%` : null;
  const shown = isNumber ? String(Number(value.toPrecision(6))) : value;
  return h(
    "div",
    { class: "meter" },
    h("small", {}, label),
    h("div", {}, h("b", {}, shown), share && h("i", { "--share": share, "--colour": colour })),
  );
}

/** @type {(seat: number, place: string) => Sketch} */
function badge(seat, place) {
  const [colour, ink] = shared.teams[seat];
  const attributes = { class: classes("badge", { place: place !== "" }), "--colour": colour, "--ink": ink };
  return h("span", attributes, place || String(seat + 1));
}

/**
 * A figure that is 1 across, beside some text.
 * @param {string} name
 */
function figure(name) {
  const scene = { bounds: [-0.55, -0.55, 0.55, 0.55], shapes: [["f", name, 0, 0, 0, 1, 1]], areas: [] };
  return h("scene-picture", { class: "icon", ".picture": { scene, height: 44 } });
}

/**
 * @param {string} always
 * @param {Record<string, boolean>} switches
 */
function classes(always, switches) {
  return [always, ...Object.keys(switches).filter((name) => switches[name])].join(" ");
}
