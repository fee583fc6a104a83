// One maker for each kind of control. Given a setting, a function that changes it and one to call when typing is done,
// a maker returns its elements, the `input` that its label names, and `show`, which takes the setting's reading.

import { make, say } from "./dom.js";

const SLIDER_STEP = 0.05;
const MOST_ROWS = 8;

const line = () => make("input", { type: "text", autocomplete: "off", spellcheck: "false" });

/** Makes a text field, which is not updated while the user types. `whenEmpty(value)` gives its placeholder. */
function field(setting, set, finish, input = line(), whenEmpty = (value) => value || setting.unset) {
  input.oninput = () => set(input.value, true);
  input.onblur = finish;
  input.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing || event.shiftKey || setting.control === "prose") return;
    event.preventDefault();
    finish();
  };
  function show({ value, typing }) {
    const text = value === setting.unset ? "" : (value ?? "");
    if (input.value !== text && !typing) input.value = text;
    input.placeholder = whenEmpty(value) ?? "";
  }
  return { elements: [input], input, show };
}

function suggesting(setting, set, finish, whenEmpty) {
  const made = field(setting, set, finish, line(), whenEmpty);
  made.input.setAttribute("list", `suggested-${setting.control}`);
  return made;
}

const font = (setting, set, finish) => suggesting(setting, set, finish, () => "default");

/** Makes a box that grows with its lines. Having no words at all is a choice of its own, and not the default. */
function words(setting, set, finish) {
  const input = make("textarea");
  const made = field(setting, set, finish, input, (value) =>
    value === "" ? "left out" : (setting.unset ?? "default"),
  );
  function show(reading) {
    made.show(reading);
    input.rows = Math.min(MOST_ROWS, Math.max(setting.control === "prose" ? 3 : 1, input.value.split("\n").length));
  }
  return { ...made, show };
}

function question({ key, choices }, set) {
  const radios = choices.map(({ name }) => make("input", { type: "radio", name: key, value: name }));
  const labels = choices.map(({ label }, index) => make("label", {}, radios[index], label));
  const input = make("div", { role: "radiogroup", class: "answers" }, ...labels);
  input.onchange = ({ target }) => set(target.value);
  function show({ value }) {
    for (const radio of radios) radio.checked = radio.value === value;
  }
  return { elements: [input], input, show };
}

/** Makes a list of choices. It also offers a file if the design names one, and choosing that resets the setting. */
function select(setting, set) {
  const input = make("select");
  const choices = setting.unset ? [{ name: setting.unset, label: setting.unset, note: "" }] : setting.choices;
  const own = make("option");
  input.append(...choices.map(({ name, label, note }) => make("option", { value: name, title: note }, label)));
  input.onchange = () => set(own.selected && own.parentNode ? undefined : input.value);
  function show({ value, start }) {
    if (!start || choices.some(({ name }) => name === start)) own.remove();
    else if (own.text !== start || !own.parentNode) input.append(Object.assign(own, { text: start, value: start }));
    input.value = value ?? setting.unset;
  }
  return { elements: [input], input, show };
}

function file(setting, set) {
  const made = select(setting, set);
  function show(reading) {
    made.show(reading);
    made.input.disabled = !reading.start && !reading.value;
    made.input.options[0].text = made.input.disabled ? "set in the design file" : setting.unset;
  }
  return { ...made, show };
}

function toggle(_, set) {
  const input = make("input", { type: "checkbox", role: "switch" });
  input.onchange = () => set(input.checked);
  function show({ value }) {
    input.checked = value;
  }
  return { elements: [input], input, show };
}

function slider({ bounds: [min, max] }, set) {
  const input = make("input", { type: "range", min, max, step: SLIDER_STEP });
  const figure = make("span", { class: "figure" });
  input.oninput = () => set(input.value);
  function show({ value }) {
    input.value = value;
    figure.textContent = `${Math.round(100 * value)}%`;
  }
  return { elements: [input, figure], input, show };
}

function parts({ choices }, set) {
  const boxes = choices.map(({ name }) => make("input", { type: "checkbox", value: name }));
  const labels = choices.map(({ label, note }, index) => make("label", { title: note }, boxes[index], label));
  const input = make("div", { role: "group", class: "parts" }, ...labels);
  input.onchange = () => set(boxes.flatMap((box) => (box.checked && !box.disabled ? [box.value] : [])).join(","));
  function show({ value, implied }) {
    for (const box of boxes) {
      box.disabled = implied.includes(box.value);
      box.checked = box.disabled || value.split(/, ?/).includes(box.value);
    }
  }
  return { elements: [input], input, show };
}

/** Makes a field with a picker for each colour in use. An ink's picker says what it colours. */
function colours(setting, set, finish) {
  const made = field(setting, set, finish);
  const pickers = make("span", { class: "pickers" });
  let typed = [];
  function picker(index) {
    const input = make("input", { type: "color" });
    input.oninput = () => {
      typed[index] = input.value;
      set(typed.join(", "));
    };
    return make("label", {}, input, make("span"));
  }
  function show({ colours, ...reading }) {
    made.show(reading);
    if (!colours) return;
    typed = colours.map((colour) => colour.typed);
    while (pickers.children.length > colours.length) pickers.lastChild.remove();
    while (pickers.children.length < colours.length) pickers.append(picker(pickers.children.length));
    for (const [index, { screen, use }] of colours.entries()) {
      const label = pickers.children[index];
      Object.assign(label.firstChild, { value: screen, ariaLabel: `Pick: ${use ?? setting.label}` });
      say(label.lastChild, use);
      label.hidden = use === "";
    }
  }
  return { elements: [pickers, made.input], input: made.input, show };
}

export const WIDGETS = {
  field,
  words,
  prose: words,
  question,
  select,
  file,
  switch: toggle,
  slider,
  parts,
  colour: colours,
  colours,
  paper: suggesting,
  font,
};
