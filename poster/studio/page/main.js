// One tab of the studio. Its changes go to the server whole, and what comes back is shown.

import { buildControls } from "./controls.js";
import { pageCount, show } from "./desk.js";
import { element, make, say } from "./dom.js";
import { prepare } from "./painter.js";
import { download, follow, post, STOPPED } from "./server.js";

const COPIED_MS = 1500;
const WORDS = ["words", "prose"];

let changes = JSON.parse(sessionStorage.getItem("changes") ?? "{}");
let view = { start: {}, values: {}, idle: {}, warnings: [] }; // the last answer, over the last good one
let touched = null; // the setting that was changed last, unless a file has been saved since
let dismissed = null; // the warnings that the user closed
let asking = false;
let outdated = false;

const showControls = buildControls(await (await fetch("/controls")).json(), change);

/** The change that a control's value makes to the design, or undefined for none. */
function meaning({ key, control, unset }, typed) {
  const start = view.start[key];
  if (control === "switch") return typed === start ? undefined : typed;
  if (typed?.trim() !== "" || WORDS.includes(control)) return typed;
  return start && unset ? unset : undefined; // a field that was cleared
}

function change(setting, typed) {
  const { key, unset, rivals } = setting;
  const value = meaning(setting, typed);
  if (value === undefined) delete changes[key];
  else changes[key] = value;
  if (value !== undefined && value !== unset) for (const rival of rivals) delete changes[rival];
  view.values[key] = view.start[key];
  changed(key);
}

function changed(key) {
  touched = key;
  sessionStorage.setItem("changes", JSON.stringify(changes));
  showControls({ ...view, changes, colours: null });
  redraw();
}

/** One request at a time: changes that come meanwhile are sent together. */
async function redraw() {
  outdated = true;
  if (asking) return;
  asking = true;
  element("desk").ariaBusy = "true";
  while (outdated) {
    outdated = false;
    const answer = await post("/view", { changes, blank: !pageCount() })
      .then((response) => response.json())
      .catch(({ message }) => ({ error: message, blamed: message === STOPPED ? "" : null }));
    if (answer.scene) await prepare(answer.scene);
    if (!outdated || !answer.error) take(answer);
  }
  element("desk").ariaBusy = "false";
  asking = false;
}

function take({ scene, error = "", blamed, ...rest }) {
  // A message that names no setting stays with the one that first brought it.
  blamed ??= error && (error === view.error ? view.blamed : touched);
  view = { ...view, ...rest, error, blamed };
  showControls({ ...view, changes, colours: outdated ? null : view.colours });
  showMessages();
  say(element("file"), view.file);
  element("command").textContent = view.command ?? "";
  element("design").textContent = view.design ?? "";
  element("reset").disabled = !Object.keys(changes).length;
  for (const button of element("downloads").querySelectorAll("button")) button.disabled = Boolean(error);
  if (scene) show(scene);
}

function showMessages() {
  const { error, summary, warnings } = view;
  const open = warnings.length > 0 && dismissed !== warnings.join();
  say(element("error"), error);
  const failure = summary ? "Not drawn. This is the last good picture." : "Not drawn.";
  say(element("status"), error ? failure : summary);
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
element("reset").onclick = () => {
  changes = {};
  view.values = { ...view.start };
  changed(null);
};
for (const button of element("downloads").querySelectorAll("button")) {
  button.onclick = async () => {
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    showMessages();
    await download(button.value, changes, pageCount()).catch(({ message }) => say(element("error"), message));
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
  touched = null;
  redraw();
});
redraw();
