// The page of a thin client: the server runs the screens, and this shows their frames and sends what the guest does.

import { board } from "./board.js";
import { download, listenToControls } from "./controls.js";
import { byId } from "./dom.js";
import { inputs } from "./inputs.js";
import { listenToKeys } from "./keys.js";
import { hideTip, tell } from "./notices.js";
import { drawHeader, drawLog, drawPage } from "./page.js";
import { fontsLoaded } from "./paint.js";
import { listenToPointer, notePointerReply } from "./pointer.js";
import { figures } from "./shapes.js";
import { keep, motionPreference, recall, settings, word } from "./shared.js";
import { Socket } from "./socket.js";
import { play, setVolume } from "./sound.js";
import { announce, listenForFirstPress, toggleChime } from "./turn.js";

const frame = /** @type {Frame} */ ({});
let token = "";
let isFirstMessage = true;

const socket = new Socket({ opening, receive, lost }, () => inputs.send({ type: "ping" }));

function opening() {
  isFirstMessage = true;
  const has_keyboard = matchMedia("(hover: hover)").matches;
  const hello = { ...settings, token, has_keyboard, prefers_reduced_motion: motionPreference.matches };
  return [{ ...hello, seat: recall(`seat.${token}`) }, ...inputs.opening(token)];
}

/** @param {Message} message */
function receive(message) {
  if (message.error !== undefined) return refused(message.error);
  if (message.settings) keepSettings(message.settings);
  if (message.link) keepLink(message.link);
  if (message.forget || isFirstMessage) figures.clear();
  for (const [name, shapes] of Object.entries(message.figures ?? {})) figures.set(name, shapes);
  [byId("page").hidden, byId("splash").hidden, byId("cut-off").hidden] = [false, true, true];

  const isNewQuestion = message.question !== undefined;
  Object.assign(frame, message.frame);
  drawPage(frame, message.settings ? frame : (message.frame ?? {}), isNewQuestion);
  if (message.log !== undefined || isFirstMessage) drawLog(message.log);
  if (message.scene || isNewQuestion) {
    const how = {
      isMoving: message.is_moving ?? false,
      isNewQuestion,
      isOwnTurn: frame.is_own_turn,
      isRace: !byId("log").hidden,
    };
    board.show(sceneAfter(message.scene), frame, how);
  }
  if (isNewQuestion) hideTip();
  if (message.notice) tell(message.notice.text, message.notice.tone, message.notice.seconds);
  if (message.save) download(message.save);
  for (const sound of message.sounds ?? []) play(sound);
  announce(frame);
  notePointerReply(message);
  inputs.note(message, token);
  isFirstMessage = false;
}

/**
 * @param {Message["scene"]} changes
 * @returns {Scene}
 */
function sceneAfter(changes) {
  const before = board.scene;
  if (changes === undefined) return before;
  const shapes = changes.shapes.map((shape) => (typeof shape === "number" ? before.shapes[shape] : shape));
  return { ...changes, shapes, areas: changes.areas ?? before.areas };
}

/** @param {Settings} changed */
function keepSettings(changed) {
  keep("settings", Object.assign(settings, changed));
  document.documentElement.lang = settings.language;
  setVolume();
}

/** @param {NonNullable<Message["link"]>} link  The address bar always holds the link to come back by. */
function keepLink(link) {
  if (link.invitation) keep(`seat.${link.invitation}`, link.token);
  if (link.token === token) return;
  const how = link.invitation === token ? "replaceState" : "pushState"; // Going back would only come here again.
  token = link.token;
  history[how](null, "", token ? `#${token}` : location.pathname);
}

function lost() {
  if (byId("splash").hidden) Object.assign(byId("cut-off"), { textContent: word("cut_off"), hidden: false });
  else byId("reason").textContent = word("cut_off");
}

/** @param {string} reason */
function refused(reason) {
  socket.close();
  for (const id of ["page", "dialog", "cut-off"]) byId(id).hidden = true;
  [byId("splash").hidden, byId("reason").textContent, document.title] = [false, reason, "Auriga"];
  Object.assign(byId("retry"), { textContent: word("try_again"), hidden: token === "" });
}

function openLink() {
  token = /[A-Za-z0-9]{0,200}/.exec(location.hash.slice(1))?.[0] ?? "";
  [byId("reason").textContent, byId("retry").hidden] = [word("connecting"), true];
  socket.connect();
}

document.documentElement.lang = settings.language;
byId("reason").textContent = word("connecting");
inputs.socket = socket;
listenToPointer();
listenToControls();
listenToKeys();
listenForFirstPress();
addEventListener("hashchange", openLink);
byId("retry").addEventListener("click", openLink);
byId("header").addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest("#chime"))) return;
  toggleChime();
  drawHeader(frame);
});
document.addEventListener("visibilitychange", () => inputs.send({ type: "visibility", is_visible: !document.hidden }));
motionPreference.addEventListener("change", ({ matches }) => inputs.send({ type: "motion", is_reduced: matches }));
await fontsLoaded;
openLink();
