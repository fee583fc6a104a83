// The panel of settings, built from their declarations.

import { element, make, say } from "./dom.js";
import { WIDGETS } from "./widgets.js";

const help = element("help");
const HINT = "Point at a setting to read what it does. Nothing here changes your files.";

/**
 * `change(setting, value, unfinished)` is called with no value for a reset, and `finish` when a field is left.
 * Returns a function that brings the panel up to date.
 */
export function buildControls({ sections, suggestions }, change, finish) {
  const parts = sections.map((each) => section(each, change, finish));
  const lists = Object.entries(suggestions).map(([kind, notes]) => {
    const options = Object.entries(notes).map(([value, note]) => make("option", { value }, note));
    return make("datalist", { id: `suggested-${kind}` }, ...options);
  });
  const panel = element("controls");
  panel.append(...parts.map((part) => part.element), ...lists);
  help.textContent = HINT;
  return (state) => {
    panel.hidden = false;
    panel.disabled = state.unreadable;
    for (const part of parts) part.show(state);
  };
}

/** Builds a section. It counts its changed settings, and unfolds for the places of printing listed in `open`. */
function section({ name, open, controls }, change, finish) {
  const rows = controls.map((setting) => row(setting, (...typed) => change(setting, ...typed), finish));
  const count = make("span", { class: "count" });
  const whole = make("details", {}, make("summary", {}, name, count), ...rows.map((each) => each.element));
  let place;
  function show(state) {
    const { value } = state.readings.place;
    if (open.length && open.includes(value) !== open.includes(place)) whole.open = open.includes(value);
    place = value;
    const changed = controls.filter(({ key }) => key in state.changes).length;
    say(count, changed ? `${changed} changed` : "");
    for (const each of rows) each.show(state);
  }
  return { element: whole, show };
}

function row(setting, set, finish) {
  const { key } = setting;
  const isSetting = setting.control !== "question";
  const widget = WIDGETS[setting.control](setting, set, finish);
  const label = make("label", { id: `label-${key}`, for: `set-${key}` }, setting.label);
  const reset = make("button", { type: "button", class: "reset", "aria-label": `Reset ${setting.label}` }, "↺");
  const about = make("p", { id: `about-${key}`, hidden: "" }, setting.help);
  const note = make("p", { id: `note-${key}`, class: "note", hidden: "" });
  const mistake = make("p", { id: `mistake-${key}`, class: "mistake", hidden: "" });
  const offers = setting.offers.map((value) => make("button", { type: "button", value }, value));
  const inputs = make("div", { class: "inputs" }, ...widget.elements, make("div", { class: "offers" }, ...offers));
  const whole = make("div", {
    class: isSetting ? `row ${setting.control}` : "question",
    "data-key": key,
    tabindex: -1,
  });
  whole.append(label, make("div", {}, inputs, note), reset, about, mistake);
  widget.input.id = `set-${key}`;
  widget.input.setAttribute("aria-labelledby", label.id);
  widget.input.setAttribute("aria-describedby", `${mistake.id} ${note.id} ${about.id}`);
  for (const offer of offers) offer.onclick = () => set(offer.value);
  reset.onclick = () => {
    set(undefined);
    whole.focus(); // the button goes, and the input may be hidden or disabled
    inputs.querySelector("input:not([type=color]), select, textarea").focus();
  };
  for (const event of ["pointerenter", "focusin"]) {
    whole.addEventListener(event, () =>
      help.replaceChildren(isSetting ? make("code", {}, `--${key}`) : "", " ", setting.help),
    );
  }

  function show({ changes, readings, typing, colours, mistake: { key: blamed, text } }) {
    const reading = readings[key];
    const wrong = blamed === key ? text : "";
    widget.show({ ...reading, colours: colours?.[key], typing: typing === setting });
    for (const offer of offers) offer.ariaPressed = offer.value === reading.value;
    reset.hidden = !(key in changes);
    whole.classList.toggle("changed", key in changes);
    whole.classList.toggle("ignored", reading.ignored);
    say(note, reading.note);
    if (wrong && mistake.hidden) whole.closest("details").open = true;
    say(mistake, wrong);
    widget.input.ariaInvalid = wrong ? "true" : null;
  }
  return { element: whole, show };
}
