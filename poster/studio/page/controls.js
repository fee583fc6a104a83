// The panel of settings, built from their declarations.

import { element, make, say } from "./dom.js";
import { WIDGETS } from "./widgets.js";

const help = element("help");
const HINT = "Point at a setting to read what it does. Nothing here changes your files.";

/** `change(setting, value)` is called with no value for a reset. Returns a function that brings the panel up to date. */
export function buildControls({ controls, suggestions }, change) {
  const sections = new Map();
  const rows = controls.map((setting) => {
    if (!sections.has(setting.section)) {
      sections.set(setting.section, make("details", { open: "" }, make("summary", {}, setting.section)));
    }
    const made = row(setting, (value) => change(setting, value));
    sections.get(setting.section).append(made.element);
    return made;
  });
  const lists = Object.entries(suggestions).map(([kind, notes]) => {
    const options = Object.entries(notes).map(([value, note]) => make("option", { value }, note));
    return make("datalist", { id: `suggested-${kind}` }, ...options);
  });
  element("controls").append(...sections.values(), ...lists);
  help.textContent = HINT;
  return (state) => {
    for (const each of rows) each.show(state);
  };
}

function row(setting, set) {
  const { key } = setting;
  const widget = WIDGETS[setting.control](setting, set);
  const label = make("label", { id: `label-${key}`, for: `set-${key}` }, setting.label);
  const reset = make("button", { type: "button", class: "reset", "aria-label": `Reset ${setting.label}` }, "↺");
  const about = make("p", { id: `about-${key}`, hidden: "" });
  const mistake = make("p", { id: `mistake-${key}`, class: "mistake", hidden: "" });
  const inputs = make("div", { class: "inputs" }, ...widget.elements);
  const whole = make("div", { class: `row ${setting.control}`, "data-key": key }, label, inputs, reset, about, mistake);
  widget.input.id = `set-${key}`;
  widget.input.setAttribute("aria-labelledby", label.id);
  widget.input.setAttribute("aria-describedby", `${mistake.id} ${about.id}`);
  reset.onclick = () => {
    widget.input.removeAttribute("data-typed");
    set(undefined);
    inputs.querySelector("input:not([type=color]), select, textarea").focus(); // the button goes
  };
  for (const event of ["pointerenter", "focusin"]) {
    whole.addEventListener(event, () => help.replaceChildren(make("code", {}, `--${key}`), " ", about.textContent));
  }

  function show({ changes, start, values, idle, colours, error, blamed }) {
    const changed = key in changes;
    widget.show(changed ? changes[key] : values[key], { start: start[key], colours: colours?.[key] });
    reset.hidden = !changed;
    whole.classList.toggle("changed", changed);
    whole.classList.toggle("idle", key in idle);
    about.textContent = `${setting.help} ${idle[key] ?? ""}`;
    say(mistake, blamed === key ? error.replace(`--${key}: `, "") : "");
    widget.input.ariaInvalid = blamed === key ? "true" : null;
  }
  return { element: whole, show };
}
