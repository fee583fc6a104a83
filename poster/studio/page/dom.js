export const element = (id) => document.getElementById(id);

/** Makes an element. A child that is a string becomes text, never markup. */
export function make(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** Shows a text, or hides its element if there is none. The same text again is not announced again. */
export function say(target, text = "") {
  if (target.textContent !== text) target.textContent = text;
  target.hidden = !text;
}
