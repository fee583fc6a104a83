// The default and the presets, as pictures to pick from.

import { element, make } from "./dom.js";

/**
 * Builds the gallery, and returns a function that highlights the picture which the design matches, if there is one.
 * A click calls `set(name)`, or `set()` if the design file and flags already give that picture.
 */
export function buildGallery({ choices }, set) {
  const radios = choices.map(({ name }) => make("input", { type: "radio", name: "preset", value: name }));
  const cards = choices.map(({ name, label, note }, index) => {
    const picture = make("span", { class: "picture", "data-preset": name });
    return make("label", { title: note }, radios[index], picture, label);
  });
  const gallery = element("gallery");
  gallery.append(...cards);
  return ({ readings: { preset }, unreadable }) => {
    gallery.disabled = unreadable;
    for (const radio of radios) {
      radio.checked = radio.value === preset.value;
      radio.onclick = () => set(radio.value === preset.start ? undefined : radio.value);
    }
  };
}

/** Has a worker fetch and paint the pictures, so that the page stays free for the user's changes. */
export function paintGallery() {
  const pictures = [...element("gallery").querySelectorAll(".picture")];
  const names = pictures.map((picture) => picture.dataset.preset);
  const worker = new Worker("/thumbnails.js", { type: "module" });
  worker.onmessage = ({ data: { name, png } }) => {
    pictures[names.indexOf(name)].append(make("img", { src: URL.createObjectURL(png), alt: "" }));
  };
  worker.postMessage(names);
}
