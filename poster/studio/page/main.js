// One tab of the studio. Its changes go to the server whole, and what comes back is shown.

import { buildControls } from "./controls.js";
import { pageCount, show } from "./desk.js";
import { element, make, say } from "./dom.js";
import { buildGallery, paintGallery } from "./gallery.js";
import { prepare } from "./painter.js";
import { download, follow, post, sizeOf } from "./server.js";

const COPIED_MS = 1500;
const MEASURE_AFTER_MS = 800;
const WORDS = ["words", "prose"];

const remembered = (name) => JSON.parse(sessionStorage.getItem(name) ?? "{}");

let changes = remembered("changes");
let view = { warnings: [], contents: {} }; // the last answer, over the last good one
let typing = null; // the setting whose text is still being typed
let reported = ""; // the mistake that is on show
let dismissed = null; // the warnings that the user closed
let lastGood = sessionStorage.getItem("picture"); // the last answer that had a picture, as JSON
let size = ""; // of the chosen download, once it is measured
let measuring = null; // the timer that will measure it
let pressed = false; // whether a mouse button or a finger is down
let asking = false;
let outdated = false;

const described = await (await fetch("/controls")).json();
const showControls = buildControls(described, change, finishTyping);
const showGallery = buildGallery(described.preset, (name) => change(described.preset, name));

/** Returns the change that a control's value makes to the design, or undefined if it makes none. */
function meaning({ key, control, unset }, typed) {
  const { start } = view.readings[key];
  if (control === "switch") return typed === start ? undefined : typed;
  if (typed?.trim() !== "" || WORDS.includes(control)) return typed;
  return start && unset ? unset : undefined; // a field that was cleared
}

function change(setting, typed, unfinished = false) {
  const value = meaning(setting, typed);
  const reading = view.readings[setting.key];
  for (const key of [setting.key, ...setting.replaces]) delete changes[key];
  if (value !== undefined) changes[setting.key] = value;
  reading.value = value ?? reading.start;
  typing = unfinished ? setting : null;
  redraw();
}

/** Shows any mistake in the field that was left, once the click is over: the message moves the controls under it. */
function finishTyping() {
  const left = typing;
  const finish = () => {
    if (typing === left) typing = null;
    showView();
  };
  if (pressed) addEventListener("mouseup", () => setTimeout(finish), { once: true });
  else finish();
}

/** Asks the server for the picture, one request at a time. Changes that come meanwhile are sent together. */
async function redraw() {
  sessionStorage.setItem("changes", JSON.stringify(changes));
  clearTimeout(measuring);
  measuring = null;
  size = "";
  outdated = true;
  showView();
  if (asking) return;
  asking = true;
  element("desk").ariaBusy = "true";
  while (outdated) {
    outdated = false;
    const text = await post("/view", { changes })
      .then((response) => response.text())
      .catch(({ message }) => JSON.stringify({ error: message }));
    let answer = JSON.parse(text);
    if (answer.scene) lastGood = text;
    else if (lastGood && !pageCount()) answer = { ...JSON.parse(lastGood), ...answer }; // reloaded during a mistake
    if (answer.scene) await prepare(answer.scene);
    if (!outdated || answer.scene) take(answer);
  }
  element("desk").ariaBusy = "false";
  asking = false;
  showView();
  if (view.readings?.format.value && !view.error) measuring = setTimeout(measure, MEASURE_AFTER_MS);
}

/** Makes the chosen download to learn its size in bytes, which is shown unless something has changed meanwhile. */
async function measure() {
  const started = measuring;
  const measured = await sizeOf(view.readings.format.value, changes).catch(() => "");
  if (measuring !== started) return;
  size = measured;
  showView();
}

function take({ scene, readings = view.readings, error = "", blamed = null, ...rest }) {
  // An answer that is already outdated would turn the controls back.
  view = { ...view, ...rest, error, blamed, readings: outdated ? (view.readings ?? readings) : readings };
  if (scene) show(scene, view.tiles);
}

function showView() {
  // Half of a word is seldom a valid one, so a new mistake waits until the typing is done.
  if (!asking) reported = typing && view.error !== reported ? "" : (view.error ?? "");
  if (view.readings) {
    view.readings.place.note = chosenDownload();
    const mistake = { key: view.blamed, text: reported };
    showControls({ ...view, changes, typing, mistake, colours: asking || outdated ? null : view.colours });
    showGallery(view);
  }
  showMessages();
  say(element("file"), view.file);
  element("command").textContent = view.commands?.[element("shell").value] ?? "";
  element("design").textContent = view.design ?? "";
  element("reset").disabled = !Object.keys(changes).length;
  for (const button of element("downloads").querySelectorAll("button")) {
    button.disabled = Boolean(view.error) || !view.summary;
    button.classList.toggle("chief", button.value === (view.readings?.format.value ?? "pdf"));
  }
}

/** Describes the file that suits the place where it will be printed. */
function chosenDownload() {
  const name = element("downloads").querySelector(`[value="${view.readings.format.value}"]`)?.textContent;
  return view.contents[name] ? `${name}: ${view.contents[name]}. ${size}` : "";
}

function status() {
  if (!view.error) return view.summary ?? "Drawing…";
  if (typing && !reported) return `Not drawn yet. Finish ${typing.label}, or leave it to see why.`;
  return view.summary ? "Not drawn. This is the last good picture." : "Not drawn.";
}

function showMessages() {
  const { warnings } = view;
  const { PNG, JPEG, ...others } = view.contents;
  const contents = PNG && PNG === JPEG ? { ...others, "PNG or JPEG": PNG } : view.contents;
  const open = warnings.length > 0 && dismissed !== warnings.join();
  const held = ([format, text]) => make("li", {}, make("b", {}, format), " ", text);
  say(element("error"), reported);
  say(element("status"), status());
  element("contents").replaceChildren(...Object.entries(contents).map(held));
  say(element("warned"), warnings.length ? `${warnings.length} warning${warnings.length > 1 ? "s" : ""}` : "");
  element("warned").ariaExpanded = open;
  element("warnings").hidden = !open;
  element("warnings").firstElementChild.replaceChildren(...warnings.map((text) => make("li", {}, text)));
}

function toggleWarnings() {
  dismissed = element("warnings").hidden ? null : view.warnings.join();
  showMessages();
  element("warned").focus();
}

element("dismiss").onclick = toggleWarnings;
element("warned").onclick = toggleWarnings;
element("shell").value = described.shell;
element("shell").onchange = showView;
element("reset").onclick = () => {
  changes = {};
  redraw();
  element("reset").parentElement.focus(); // the button is now disabled
};
for (const type of ["mousedown", "mouseup"]) addEventListener(type, () => (pressed = type === "mousedown"), true);
addEventListener("keydown", () => (pressed = false), true); // a click that opens a list may end with no mouseup
addEventListener("pagehide", () => {
  sessionStorage.removeItem("picture"); // in case the new one is too large to store
  if (lastGood) sessionStorage.setItem("picture", lastGood);
});
for (const button of element("downloads").querySelectorAll("button")) {
  button.onclick = async () => {
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    showMessages();
    await download(button.value, { ...changes }).catch(({ message }) => say(element("error"), message));
    button.ariaBusy = null;
  };
}
for (const button of element("recipes").querySelectorAll("button")) {
  button.onclick = async () => {
    await navigator.clipboard.writeText(element(button.value).textContent);
    button.textContent = "Copied";
    setTimeout(() => say(button, "Copy"), COPIED_MS);
  };
}

follow(() => {
  typing = null;
  redraw();
});
await redraw();
paintGallery(); // only now, so that the poster comes first
