import { byId, make } from "./dom.js";

// The least distance in pixels between the middles of two labels.
const CLOSEST = { across: 21, down: 14 };

export function showRulers(view) {
  for (const side of Object.keys(CLOSEST)) {
    byId(side).replaceChildren(...view[side].map(([, label]) => make("span", {}, label)));
  }
}

// Moves the rulers' labels to match the camera, and hides those that would collide.
export function moveRulers(view, viewport) {
  Object.entries(CLOSEST).forEach(([side, closest], axis) => {
    let last = Number.NEGATIVE_INFINITY;
    view[side].forEach(([at], index) => {
      const label = byId(side).children[index];
      const place = viewport.toScreen(at, at)[axis];
      label.hidden = place - last < closest;
      if (!label.hidden) last = place;
      label.style.translate = axis ? `0 calc(${place}px - 50%)` : `calc(${place}px - 50%)`;
    });
  });
}
