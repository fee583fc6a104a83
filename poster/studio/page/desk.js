// The pages on the desk: their zoom, the place in view, and painting the part of each that shows.

import { element, make } from "./dom.js";
import { paint } from "./painter.js";

const desk = element("desk");
const sheets = element("sheets");
const ACTUAL = 96 / 72; // CSS pixels to the point
const GAP = 24;
const ZOOM_STEP = 1.5;
const MOST_ZOOM = 16;
const WHEEL_PIXELS = 200;

let scene = null;
let zoom = null; // null fits the desk
let place = { x: 0.5, y: 0.5 }; // the point at the desk's centre, in shares of all the pages
let scrolled = {}; // where this script left the scroll bars
let painting = false;

/** The scale at which a page fills the desk, and how many then stand side by side. */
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
  sheets.style.cssText = `--gap: ${GAP}px; --columns: ${fitted().columns}`;
  const size = scale();
  scene.pages.forEach(({ width, height }, index) => {
    sheets.children[index].style.cssText =
      `width: ${Math.floor(width * size)}px; height: ${Math.floor(height * size)}px`;
  });
  desk.scrollTo(place.x * desk.scrollWidth - desk.clientWidth / 2, place.y * desk.scrollHeight - desk.clientHeight / 2);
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
  paint(canvas.getContext("2d"), scene.parts, page.items, matrix);
}

function notePlace(x = desk.scrollLeft, y = desk.scrollTop) {
  if (x !== scrolled.x) place.x = (x + desk.clientWidth / 2) / desk.scrollWidth;
  if (y !== scrolled.y) place.y = (y + desk.clientHeight / 2) / desk.scrollHeight;
  scrolled = { x, y };
}

function zoomTo(wanted) {
  notePlace();
  zoom = wanted && Math.min(MOST_ZOOM * ACTUAL, Math.max(Math.min(fitted().scale / 2, ACTUAL), wanted));
  if (!zoom && scene.pages.length === 1) place = { x: 0.5, y: 0.5 };
  arrange();
}

export const pageCount = () => scene?.pages.length ?? 0;

/** Shows a prepared scene in place of the last, at the same zoom and place. */
export function show(next) {
  if (scene) notePlace();
  const count = next.pages.length;
  if (count !== pageCount()) {
    const label = (index) => (count > 1 ? `Page ${index + 1} of ${count}` : "The poster");
    const sheet = (_, index) =>
      make("div", { class: "sheet", role: "img", "aria-label": label(index) }, make("canvas"));
    sheets.replaceChildren(...next.pages.map(sheet));
    if (!zoom) place = { x: 0.5, y: count > 1 ? 0 : 0.5 };
  }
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
  if (scene) zoomTo(scale() * Math.exp(-event.deltaY / WHEEL_PIXELS));
};
desk.onscroll = () => {
  if (desk.scrollLeft === scrolled.x && desk.scrollTop === scrolled.y) return;
  notePlace();
  paintSoon();
};
desk.onpointerdown = ({ pointerId, pointerType, target, button }) => {
  if (pointerType === "mouse" && button === 0 && target !== desk) desk.setPointerCapture(pointerId);
};
desk.onpointermove = ({ pointerId, movementX, movementY }) => {
  if (desk.hasPointerCapture(pointerId)) desk.scrollBy(-movementX, -movementY);
};
new ResizeObserver(arrange).observe(desk, { box: "border-box" });
