// The default and the presets, as pictures to pick from.

import { element, make, say } from "./dom.js";

/** `set(value)` is called with no value to go back to the design's own. Returns a function that shows the choice. */
export function buildGallery({ choices, unset }, set) {
  const radios = choices.map(({ name }) => make("input", { type: "radio", name: "preset", value: name }));
  const cards = choices.map(({ name, label, note }, index) => {
    const picture = make("span", { class: "picture", "data-preset": name });
    return make("label", { title: note }, radios[index], picture, label);
  });
  const gallery = element("gallery");
  gallery.append(...cards);
  return ({ readings: { preset }, unreadable }) => {
    gallery.disabled = unreadable;
    gallery.onchange = ({ target: { value } }) => set(value === (preset.start ?? unset) ? undefined : value);
    for (const radio of radios) radio.checked = radio.value === (preset.value ?? unset);
    say(element("note-preset"), preset.note);
  };
}

/** A worker fetches and paints them, so that the page stays free for the user's changes. */
export function paintGallery() {
  const pictures = [...element("gallery").querySelectorAll(".picture")];
  const names = pictures.map((picture) => picture.dataset.preset);
  const worker = new Worker("/thumbnails.js", { type: "module" });
  worker.onmessage = ({ data: { name, png } }) => {
    pictures[names.indexOf(name)].append(make("img", { src: URL.createObjectURL(png), alt: "" }));
  };
  worker.postMessage(names);
}
