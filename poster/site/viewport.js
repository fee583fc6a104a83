const MOST_ZOOM = 12;
const TAP_SLOP = 6;
const GLIDE_MS = 260;
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

// Pans and zooms `world` inside `frame`. The camera is the point in the middle of the frame, and a scale.
export class Viewport {
  #pointers = new Map();
  #travel = 0;
  #glide = 0;
  #rest = 0;

  constructor(frame, world, { onMove, onTap, onHover }) {
    Object.assign(this, { frame, world, onMove, onTap, onHover });
    this.size = [frame.clientWidth, frame.clientHeight];
    frame.addEventListener("pointerdown", (event) => this.#down(event));
    frame.addEventListener("pointermove", (event) => this.#move(event));
    frame.addEventListener("pointerup", (event) => this.#up(event));
    frame.addEventListener("pointercancel", (event) => this.#pointers.delete(event.pointerId));
    frame.addEventListener("pointerleave", () => onHover(null));
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    frame.addEventListener("keydown", (event) => this.#key(event));
    new ResizeObserver(() => {
      this.size = [frame.clientWidth, frame.clientHeight];
      this.#look(this.camera);
    }).observe(frame);
  }

  get fitted() {
    const [x, y, width, height] = this.box;
    const scale = 0.97 * Math.min(this.size[0] / width, this.size[1] / height);
    return { x: x + width / 2, y: y + height / 2, scale };
  }

  // Starts at the top, as wide as the frame unless that would hide more than half.
  show(box) {
    this.box = box;
    Object.assign(this.world.style, { width: `${box[2]}px`, height: `${box[3]}px` });
    const { x, y, scale: whole } = this.fitted;
    const scale = Math.min((0.97 * this.size[0]) / box[2], 2 * whole);
    this.go({ x, y: Math.min(y, box[1] + (0.49 * this.size[1]) / scale), scale }, false);
  }

  toScreen(x, y) {
    const { camera, size } = this;
    return [(x - camera.x) * camera.scale + size[0] / 2, (y - camera.y) * camera.scale + size[1] / 2];
  }

  toWorld(x, y) {
    const { camera, size } = this;
    return [(x - size[0] / 2) / camera.scale + camera.x, (y - size[1] / 2) / camera.scale + camera.y];
  }

  go(target, smoothly = true) {
    cancelAnimationFrame(this.#glide);
    if (!smoothly || stillness.matches) return this.#look(target);
    const [from, started] = [this.camera, performance.now()];
    const step = () => {
      const progress = Math.min(1, (performance.now() - started) / GLIDE_MS);
      const mixed = (key) => from[key] + (target[key] - from[key]) * (1 - (1 - progress) ** 3);
      this.#look({ x: mixed("x"), y: mixed("y"), scale: mixed("scale") }, true);
      if (progress < 1) this.#glide = requestAnimationFrame(step);
    };
    this.#glide = requestAnimationFrame(step);
  }

  zoom(factor, [x, y] = [this.size[0] / 2, this.size[1] / 2]) {
    const [worldX, worldY] = this.toWorld(x, y);
    const scale = this.#allowed(this.camera.scale * factor);
    this.#steer({ x: worldX - (x - this.size[0] / 2) / scale, y: worldY - (y - this.size[1] / 2) / scale, scale });
  }

  pan(dx, dy) {
    const { x, y, scale } = this.camera;
    this.#steer({ x: x - dx / scale, y: y - dy / scale, scale });
  }

  #allowed(scale) {
    const least = 0.8 * this.fitted.scale;
    return Math.max(least, Math.min(scale, Math.max(MOST_ZOOM, 40 * least)));
  }

  #steer(camera) {
    cancelAnimationFrame(this.#glide);
    this.#look(camera, true);
  }

  #look({ x, y, scale }, moving = false) {
    const [left, top, width, height] = this.box;
    const within = (value, least, range) => Math.max(least, Math.min(value, least + range));
    this.camera = { x: within(x, left, width), y: within(y, top, height), scale: this.#allowed(scale) };
    const [dx, dy] = this.toScreen(left, top);
    this.world.style.transform = `translate(${dx}px, ${dy}px) scale(${this.camera.scale})`;
    // In motion the browser may slide a bitmap about; at rest it draws the map sharp again.
    this.frame.classList.toggle("moving", moving);
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => this.frame.classList.remove("moving"), 150);
    this.onMove();
  }

  #point(event) {
    const { left, top } = this.frame.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  #down(event) {
    if (event.button) return;
    this.frame.setPointerCapture(event.pointerId);
    this.#travel = this.#pointers.size ? Number.POSITIVE_INFINITY : 0;
    this.#pointers.set(event.pointerId, this.#point(event));
  }

  #move(event) {
    const [now, before] = [this.#point(event), this.#pointers.get(event.pointerId)];
    if (!before) return this.onHover(this.toWorld(...now));
    this.#pointers.set(event.pointerId, now);
    const [dx, dy] = [now[0] - before[0], now[1] - before[1]];
    this.#travel += Math.hypot(dx, dy);
    this.pan(dx / this.#pointers.size, dy / this.#pointers.size);
    const other = [...this.#pointers.values()].find((point) => point !== now);
    if (!other) return;
    const apart = (point) => Math.hypot(point[0] - other[0], point[1] - other[1]) || 1;
    this.zoom(apart(now) / apart(before), [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
  }

  #up(event) {
    const tapped = this.#pointers.delete(event.pointerId) && this.#travel < TAP_SLOP;
    if (tapped) this.onTap(this.toWorld(...this.#point(event)));
  }

  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    this.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), this.#point(event));
  }

  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    if (key in ARROWS) this.pan(...ARROWS[key].map((step) => step * (event.shiftKey ? 200 : 50)));
    else if (key === "+" || key === "=") this.zoom(1.4);
    else if (key === "-") this.zoom(1 / 1.4);
    else if (key === "0") this.go(this.fitted);
    else if (key === "Enter" || key === " ") this.onTap([this.camera.x, this.camera.y], true);
    else return;
    event.preventDefault();
  }
}
