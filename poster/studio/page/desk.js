// The desk is the scrolling area that shows the pages. This zooms and pans it, and paints the part that is in view.

import { element, make } from "./dom.js";
import { paint } from "./painter.js";

const desk = element("desk");
const sheets = element("sheets");
const ACTUAL = 96 / 72; // CSS pixels to the point
const GAP = 24;
const ZOOM_STEP = 1.5;
const MOST_ZOOM = 16;
const WHEEL_PIXELS = 200;
const MIDDLE = { x: 0.5, y: 0.5, across: 0.5, down: 0.5 };

let scene = null;
let zoom = null; // null fits the desk
let pin = null; // the point (x, y) of a page that stays at the spot (across, down) of the desk, all in shares
let scrolled = {}; // where this script left the scroll bars
let painting = false;

/** Returns the scale at which a page fills the desk, and how many pages then fit side by side. */
function fitted() {
  const { width, height } = scene.pages[0];
  const peek = scene.pages.length > 1 ? GAP : 0; // a glimpse of the next row shows that there is one
  const room = { across: desk.offsetWidth - 2 * GAP, down: desk.offsetHeight - 2 * GAP - peek };
  const scale = Math.max(0.001, Math.min(room.across / width, room.down / height));
  const abreast = Math.floor((room.across + GAP) / (width * scale + GAP));
  return { scale, columns: Math.min(scene.pages.length, Math.max(1, abreast)) };
}

const scale = () => zoom ?? fitted().scale;

function arrange() {
  if (!scene) return;
  // Once zoomed, the pages need room around them, or a point near an edge could not stay under the pointer.
  const padding = zoom ? `${desk.offsetHeight - GAP}px ${desk.offsetWidth - GAP}px` : `${GAP}px`;
  sheets.style.cssText = `gap: ${GAP}px; padding: ${padding}; --columns: ${fitted().columns}`;
  const size = scale();
  scene.pages.forEach(({ width, height }, index) => {
    sheets.children[index].style.cssText =
      `width: ${Math.floor(width * size)}px; height: ${Math.floor(height * size)}px`;
  });
  const page = sheets.children[pin.page].getBoundingClientRect();
  const { left, top } = spot(pin.across, pin.down);
  desk.scrollBy(page.left + pin.x * page.width - left, page.top + pin.y * page.height - top);
  scrolled = { x: desk.scrollLeft, y: desk.scrollTop };
  element("zoom").value = `${Math.round((100 * size) / ACTUAL)}%`;
  paintSoon();
}

function paintSoon() {
  if (painting) return;
  painting = true;
  requestAnimationFrame(() => {
    painting = false;
    scene.pages.forEach(paintPage);
  });
}

function paintPage(page, index) {
  const sheet = sheets.children[index];
  const [whole, view] = [sheet.getBoundingClientRect(), desk.getBoundingClientRect()];
  const left = Math.max(0, Math.floor(view.left - whole.left));
  const top = Math.max(0, Math.floor(view.top - whole.top));
  const width = Math.max(0, Math.min(whole.right, view.right) - whole.left - left);
  const height = Math.max(0, Math.min(whole.bottom, view.bottom) - whole.top - top);
  const canvas = sheet.firstChild;
  canvas.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  if (!canvas.width || !canvas.height) return;
  const matrix = new DOMMatrix().scale(devicePixelRatio).translate(-left, -top).scale(scale());
  paint(canvas.getContext("2d"), scene.drawables, page.items, matrix);
}

/** Returns the window position of a spot on the desk, which is given as shares of its width and height. */
function spot(across, down) {
  const { left, top, width, height } = desk.getBoundingClientRect();
  return { left: left + across * width, top: top + down * height };
}

const wasScrolled = () => desk.scrollLeft !== scrolled.x || desk.scrollTop !== scrolled.y;

/** Records which point of a page is at a spot, to keep it there. An unmoved pin is kept, or rounding would add up. */
function pinAt(across, down) {
  if (pin.across === across && pin.down === down && !wasScrolled()) return;
  const { left, top } = spot(across, down);
  const points = [...sheets.children].map((sheet, page) => {
    const box = sheet.getBoundingClientRect();
    return { page, x: (left - box.left) / box.width, y: (top - box.top) / box.height, across, down };
  });
  const fromMiddle = ({ x, y }) => Math.hypot(x - 0.5, y - 0.5);
  [pin] = points.sort((one, other) => fromMiddle(one) - fromMiddle(other));
  scrolled = { x: desk.scrollLeft, y: desk.scrollTop };
}

function zoomTo(wanted, across = 0.5, down = 0.5) {
  pinAt(across, down);
  zoom = wanted && Math.min(MOST_ZOOM * ACTUAL, Math.max(Math.min(fitted().scale / 2, ACTUAL), wanted));
  if (!zoom) pin = { ...pin, ...MIDDLE };
  arrange();
}

export const pageCount = () => scene?.pages.length ?? 0;

/** Makes the outline and number of one of the sheets that a page is cut into. */
function tile([x, y, width, height], index, page) {
  const [across, down] = [100 / page.width, 100 / page.height];
  const style = `left: ${x * across}%; top: ${y * down}%; width: ${width * across}%; height: ${height * down}%`;
  return make("div", { class: "tile", style }, make("span", {}, index + 1));
}

/** Shows a prepared scene in place of the last, at the same zoom and place. `tiles` has a list for each page. */
export function show(next, tiles) {
  if (scene && wasScrolled()) pinAt(0.5, 0.5);
  const count = next.pages.length;
  if (count !== pageCount()) {
    const label = (index) => (count > 1 ? `Page ${index + 1} of ${count}` : "The poster");
    const sheet = (_, index) =>
      make("div", { class: "sheet", role: "img", "aria-label": label(index) }, make("canvas"), make("div"));
    sheets.replaceChildren(...next.pages.map(sheet));
    pin = { ...(zoom ? pin : MIDDLE), page: 0 };
  }
  next.pages.forEach((page, index) => {
    sheets.children[index].lastChild.replaceChildren(...tiles[index].map((box, number) => tile(box, number, page)));
  });
  scene = next;
  arrange();
  for (const id of ["in", "out", "fit", "actual"]) element(id).disabled = false;
}

element("in").onclick = () => zoomTo(scale() * ZOOM_STEP);
element("out").onclick = () => zoomTo(scale() / ZOOM_STEP);
element("fit").onclick = () => zoomTo(null);
element("actual").onclick = () => zoomTo(ACTUAL);
desk.onwheel = (event) => {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  if (!scene) return;
  const { left, top, width, height } = desk.getBoundingClientRect();
  const wanted = scale() * Math.exp(-event.deltaY / WHEEL_PIXELS);
  zoomTo(wanted, (event.clientX - left) / width, (event.clientY - top) / height);
};
desk.onscroll = () => {
  if (!wasScrolled()) return;
  pinAt(0.5, 0.5);
  paintSoon();
};
desk.onpointerdown = ({ pointerId, pointerType, target, button }) => {
  if (pointerType === "mouse" && button === 0 && target !== desk) desk.setPointerCapture(pointerId);
};
desk.onpointermove = ({ pointerId, movementX, movementY }) => {
  if (desk.hasPointerCapture(pointerId)) desk.scrollBy(-movementX, -movementY);
};
new ResizeObserver(arrange).observe(desk, { box: "border-box" });
