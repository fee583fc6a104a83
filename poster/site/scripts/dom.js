export const byId = (id) => document.getElementById(id);

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// A view's markup waits as text, at no cost, until it is shown.
export const markupOf = (view, part) => byId(`${view}-${part}`).textContent;

// Presses the one among some buttons whose data-NAME has this value.
export function press(name, value) {
  for (const button of document.querySelectorAll(`[data-${name}]`)) {
    button.setAttribute("aria-pressed", button.dataset[name] === value);
  }
}

// A screen reader repeats whatever is written into a live region, so it is written only if it differs.
export function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

// The first click of two may put another control under the pointer. The second was not meant for that.
export function ignoreStraySecondClicks(element) {
  let clicked;
  const guard = (event) => {
    const control = event.target.closest("button, label, select");
    if (event.detail < 2) clicked = control;
    else if (control !== clicked) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  element.addEventListener("click", guard, { capture: true });
}
