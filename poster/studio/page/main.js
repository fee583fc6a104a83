// One tab of the studio. Its changes go to the server whole, and what comes back is shown.

import { buildControls } from "./controls.js";
import { pageCount, show } from "./desk.js";
import { element, make, say } from "./dom.js";
import { buildGallery, paintGallery } from "./gallery.js";
import { prepare } from "./painter.js";
import { download, follow, post } from "./server.js";

const COPIED_MS = 1500;
const WORDS = ["words", "prose"];

const remembered = (name) => JSON.parse(sessionStorage.getItem(name) ?? "{}");
const remember = (name, value) => sessionStorage.setItem(name, JSON.stringify(value));

let changes = remembered("changes");
let view = { warnings: [], contents: {} }; // the last answer, over the last good one
let typing = null; // the setting whose text is still being typed
let reported = ""; // the mistake that is on show
let dismissed = null; // the warnings that the user closed
let asking = false;
let outdated = false;

const described = await (await fetch("/controls")).json();
const showControls = buildControls(described, change, finishTyping);
const showGallery = buildGallery(described.preset, (name) => change(described.preset, name));

/** The change that a control's value makes to the design, or undefined for none. */
function meaning({ key, control, unset }, typed) {
  const { start } = view.readings[key];
  if (control === "switch") return typed === start ? undefined : typed;
  if (typed?.trim() !== "" || WORDS.includes(control)) return typed;
  return start && unset ? unset : undefined; // a field that was cleared
}

function change(setting, typed, unfinished = false) {
  const value = meaning(setting, typed);
  const reading = view.readings[setting.key];
  if (value === undefined) delete changes[setting.key];
  else changes[setting.key] = value;
  reading.value = value ?? reading.start;
  typing = unfinished ? setting : null;
  redraw();
}

function finishTyping() {
  typing = null;
  showView();
}

/** One request at a time: changes that come meanwhile are sent together. */
async function redraw() {
  remember("changes", changes);
  outdated = true;
  showView();
  if (asking) return;
  asking = true;
  element("desk").ariaBusy = "true";
  while (outdated) {
    outdated = false;
    const sent = { ...changes };
    const answer = await post("/view", { changes: sent, fallback: pageCount() ? null : remembered("drawn") })
      .then((response) => response.json())
      .catch(({ message }) => ({ error: message }));
    if (answer.scene) await prepare(answer.scene);
    if (!answer.error) remember("drawn", sent);
    if (!outdated || !answer.error) take(answer);
  }
  element("desk").ariaBusy = "false";
  asking = false;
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
  }
}

function status() {
  if (!view.error) return view.summary ?? "Drawing…";
  if (typing && !reported) return `Not drawn yet. Finish ${typing.label}, or leave it to see why.`;
  return view.summary ? "Not drawn. This is the last good picture." : "Not drawn.";
}

function showMessages() {
  const { warnings, contents } = view;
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
};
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
