// A frame's sections, each in its place on the page.

import { blocks, button, title } from "./blocks.js";
import { byId, h, patch } from "./dom.js";
import { word } from "./shared.js";
import { hasChime } from "./turn.js";

/** On a phone, the other tools are behind a button. */
const ALWAYS_IN_SIGHT = ["h", "ctrl+z", "escape"];

/** @type {{fields: (keyof Frame)[], draw: (frame: Frame) => void}[]} Each is drawn when one of its fields changes. */
const sections = [
  { fields: ["title", "tools", "alarm"], draw: drawHeader },
  { fields: ["above"], draw: ({ above }) => patch(byId("above"), blocks(above)) },
  { fields: ["prompt", "detail", "tone"], draw: drawPrompt },
  {
    fields: ["controls", "below"],
    draw: ({ controls, below }) => patch(byId("controls"), blocks([...controls, ...below])),
  },
  { fields: ["beside", "side"], draw: ({ beside, side }) => patch(byId("side"), blocks([...beside, ...side])) },
  { fields: ["dialog"], draw: drawDialog },
  { fields: ["controls_height", "side_width"], draw: setSizes },
];

/**
 * @param {Frame} frame
 * @param {Partial<Frame>} changed
 * @param {boolean} isNewQuestion
 */
export function drawPage(frame, changed, isNewQuestion) {
  for (const { fields, draw } of sections) {
    if (fields.some((field) => field in changed)) draw(frame);
  }
  if (isNewQuestion || "prompt" in changed || "detail" in changed) keepRoom(byId("prompt"), isNewQuestion);
  const isOtherScreen = isNewQuestion && "prompt" in changed && byId("log").hidden;
  if ((isNewQuestion && frame.is_own_turn) || isOtherScreen) {
    for (const id of ["page", "panel"]) byId(id).scrollTo({ top: 0 });
  }
}

/** @param {Frame} frame */
export function drawHeader({ title: text, tools, alarm }) {
  const parts = text.split("  ·  ");
  const chime = h(
    "button",
    { id: "chime", class: "button", "aria-pressed": hasChime, title: word("chime") },
    h("i", {}),
    h("span", {}, word("chime")),
  );
  patch(byId("header"), [
    h("h1", {}, h("span", {}, parts.slice(0, -1).join(" · ")), h("b", {}, parts.at(-1) ?? "")),
    h("div", { id: "alarm", role: "timer", hidden: alarm === "" }, alarm),
    h("nav", {}, ...tools.filter(({ key }) => ALWAYS_IN_SIGHT.includes(key)).map(button)),
    h("button", { id: "more-tools", class: "button", "aria-label": word("more_tools") }, h("i", {})),
    h("nav", { id: "tools" }, ...tools.filter(({ key }) => !ALWAYS_IN_SIGHT.includes(key)).map(button), chime),
  ]);
  [byId("board").ariaLabel, byId("log").ariaLabel] = [word("board"), word("log")];
}

/** @param {Frame} frame */
function drawPrompt({ prompt, detail, tone }) {
  patch(byId("prompt"), [h("h2", {}, prompt), h("p", { class: tone }, detail)]);
}

/** @param {Frame} frame */
function drawDialog({ dialog }) {
  const shade = byId("dialog");
  const isOpening = shade.hidden && dialog !== null;
  [shade.hidden, byId("page").inert] = [dialog === null, dialog !== null];
  if (dialog === null) return patch(shade, []);
  const attributes = {
    role: "dialog",
    "aria-modal": true,
    "aria-label": dialog.title.text,
    "--width": `${dialog.width}px`,
  };
  const body = h("div", { class: "stack", tabindex: -1 }, ...blocks(dialog.parts));
  patch(shade, [
    h("div", attributes, title(dialog.title), body, h("div", { class: "row" }, ...dialog.buttons.map(button))),
  ]);
  if (isOpening) /** @type {HTMLElement} */ (shade.querySelector(".stack")).focus();
}

/** @param {Frame} frame */
function setSizes({ controls_height, side_width }) {
  byId("page").style.setProperty("--controls-height", `${controls_height}px`);
  byId("page").style.setProperty("--side-width", `${side_width}px`);
}

/**
 * Within a question the prompt only grows, so that the buttons below it do not dodge a finger.
 * @param {HTMLElement} element
 * @param {boolean} isAfresh
 */
function keepRoom(element, isAfresh) {
  if (isAfresh) element.style.minHeight = "";
  element.style.minHeight = `${element.offsetHeight}px`;
}

/** @param {Message["log"]} changes */
export function drawLog(changes) {
  const log = byId("log");
  const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 30;
  log.hidden = !changes;
  byId("page").classList.toggle("racing", Boolean(changes));
  while (log.childElementCount > (changes?.keep ?? 0)) log.lastElementChild?.remove();
  for (const [textContent, className] of changes?.lines ?? []) {
    log.append(Object.assign(document.createElement("p"), { textContent, className }));
  }
  if (isAtEnd) log.scrollTop = log.scrollHeight;
}
