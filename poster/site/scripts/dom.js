export const byId = (id) => document.getElementById(id);

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// A part of a view, as markup. It is stored as text, so that the browser parses it only when the view is shown.
export const markupOf = (view, part) => byId(`${view}-${part}`).textContent;

// Among the buttons that have data-NAME, marks as pressed the one with this value.
export function press(name, value) {
  for (const button of document.querySelectorAll(`[data-${name}]`)) {
    button.setAttribute("aria-pressed", button.dataset[name] === value);
  }
}

// Sets an element's text only if it differs, because a screen reader repeats whatever is written into a live region.
export function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

// Ignores the second click of a double click if the first one put another control under the pointer.
export function ignoreStraySecondClicks(element) {
  let clicked;
  const guard = (event) => {
    const control = event.target.closest("button, label, select, #viewport");
    if (event.detail < 2) clicked = control;
    else if (control !== clicked) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  element.addEventListener("click", guard, { capture: true });
}
