// Buttons, steppers, entries and sliders. Their events are caught on the document, so elements need no listeners.

import { byId } from "./dom.js";
import { inputs } from "./inputs.js";
import { tell } from "./notices.js";
import { wasLongPress } from "./pointer.js";
import { shared, word } from "./shared.js";

/** @param {MouseEvent} event */
function click(event) {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (button?.id === "more-tools") byId("header").classList.toggle("open");
  else byId("header").classList.remove("open");
  const isByKey = event.detail === 0;
  if (!button?.dataset.target || (!isByKey && (wasLongPress || inputs.endsDoubleClick(event)))) return;
  if (!isByKey) button.blur(); // Enter then goes on, and does not press this again.
  const { target, step, tip, copy, accept } = button.dataset;
  if (button.ariaDisabled === "true") tell(tip ?? "");
  else if (copy) copyText(copy);
  else if (accept) pickFile(target, accept);
  else inputs.send({ type: "click", target, value: step ? Number(step) : null, secondary: event.shiftKey });
}

/** @param {Event} event */
function change({ target: field }) {
  if (!(field instanceof HTMLInputElement && field.dataset.target)) return;
  const { target } = field.dataset;
  if (field.type === "range") inputs.sendNewest({ type: "click", target, value: field.valueAsNumber });
  else inputs.send({ type: "click", target, value: field.value.toWellFormed() });
}

/** @param {string} text */
async function copyText(text) {
  if (window.isSecureContext) {
    await navigator.clipboard.writeText(text);
  } else {
    // On a local network, with no TLS, there is only the old way.
    const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, id: "copying" });
    document.body.append(field);
    field.select();
    document.execCommand("copy");
    field.remove();
  }
  tell(word("copied"), "good", 2);
}

/** @type {(target: string, accept: string) => void} */
function pickFile(target, accept) {
  // A phone greys out the files whose endings it does not know.
  const endings = matchMedia("(hover: hover)").matches ? accept : "";
  const picker = Object.assign(document.createElement("input"), { type: "file", accept: endings });
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (file === undefined) return;
    if (file.size > shared.board_bytes) return tell(word("file_too_large"));
    const bytes = new Uint8Array(await file.arrayBuffer());
    const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    inputs.send({ type: "upload", target, name: file.name.slice(-100).toWellFormed(), data });
  };
  picker.click();
}

/** @param {{name: string, text: string}} file */
export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function listenToControls() {
  addEventListener("click", click);
  addEventListener("input", change);
}
