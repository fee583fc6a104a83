const MOST_ZOOM = 12;
const FILL = 0.97;
const SLACK = 12;
// How far a pointer may wander in a tap. A finger is less steady than a mouse.
const [CLICK_SLOP, TOUCH_SLOP] = [6, 16];
const DOUBLE_TAP_MS = 300;
const GLIDE_MS = 260;
const REST_MS = 150;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

// Pans and zooms `world` inside `frame`. The camera is the point in the middle of the frame, with a scale.
// It is null until the frame has a size, which a frame that loads hidden gets only later.
export class Viewport {
  camera = null;
  #anchor = null;
  #pointers = new Map();
  #slop = 0; // how much further the pointer may move and still make a tap
  #isTouch = false;
  #lastTap = null;
  #glide = 0;
  #rest = 0;
  #drawnScale = 1;
  #aim = null;

  constructor(frame, world, { onMove, onResize, onTap, onHover }) {
    Object.assign(this, { frame, world, onMove, onResize, onHover });
    frame.addEventListener("pointerdown", (event) => this.#down(event));
    frame.addEventListener("pointermove", (event) => this.#move(event));
    for (const end of ["pointerup", "pointercancel"]) {
      frame.addEventListener(end, (event) => this.#pointers.delete(event.pointerId));
    }
    frame.addEventListener("click", (event) => {
      if (this.#slop >= 0) onTap(this.toWorld(...this.#point(event)), this.#isSecondTap(event));
    });
    frame.addEventListener("pointerleave", () => onHover(null));
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    new ResizeObserver(() => this.#resize()).observe(frame);
  }

  // The camera that shows the whole picture.
  get fitted() {
    const [x, y, width, height] = this.box;
    const scale = FILL * Math.min(this.size[0] / width, this.size[1] / height);
    return { x: x + width / 2, y: y + height / 2, scale };
  }

  // The camera that a view starts with. A tall picture that is read row by row starts at its top, as wide as the frame
  // unless that would hide over half of it.
  get home() {
    const [, top, width, height] = this.box;
    const whole = this.fitted;
    if (this.startsWhole || height < 1.1 * width) return whole;
    return { x: whole.x, y: top, scale: Math.min((FILL * this.size[0]) / width, 2 * whole.scale) };
  }

  // The keyboard's pointer. Until the arrow keys move it, it is at the anchor if that is in view, or else in the middle.
  get aim() {
    return this.#aim ?? (this.#showsAnchor ? this.#anchor : [this.camera.x, this.camera.y]);
  }

  // Sets the point that the keyboard's pointer starts from, and that a resize keeps in view.
  setAnchor(point) {
    this.#anchor = point;
    this.#aim = null;
    if (this.camera) this.onMove();
  }

  show(box, startsWhole) {
    clearTimeout(this.#rest);
    Object.assign(this, { box, startsWhole, camera: null });
    if (this.#measure()) this.go(this.home, false);
  }

  toScreen(x, y) {
    const { camera, size } = this;
    return [(x - camera.x) * camera.scale + size[0] / 2, (y - camera.y) * camera.scale + size[1] / 2];
  }

  toWorld(x, y) {
    const { camera, size } = this;
    return [(x - size[0] / 2) / camera.scale + camera.x, (y - size[1] / 2) / camera.scale + camera.y];
  }

  shows(x, y) {
    return this.toScreen(x, y).every((place, axis) => place >= 0 && place <= this.size[axis]);
  }

  go(target, smoothly = true) {
    cancelAnimationFrame(this.#glide);
    this.#aim = null;
    if (!smoothly || stillness.matches) return this.#setCamera(target);
    const [from, started] = [this.camera, performance.now()];
    const step = () => {
      const progress = Math.min(1, (performance.now() - started) / GLIDE_MS);
      const mixed = (key) => from[key] + (target[key] - from[key]) * (1 - (1 - progress) ** 3);
      this.#setCamera({ x: mixed("x"), y: mixed("y"), scale: mixed("scale") }, true);
      if (progress < 1) this.#glide = requestAnimationFrame(step);
    };
    this.#glide = requestAnimationFrame(step);
  }

  // Zooms about a point on the screen, or else about the keyboard's pointer.
  zoom(factor, point) {
    const [x, y] = point ?? this.toScreen(...this.aim);
    const [worldX, worldY] = this.toWorld(x, y);
    const scale = this.#allowedScale(this.camera.scale * factor);
    const camera = { x: worldX - (x - this.size[0] / 2) / scale, y: worldY - (y - this.size[1] / 2) / scale, scale };
    this.#moveTo(camera, point ? null : this.#aim);
  }

  // Moves the keyboard's pointer by so many pixels across and down. The camera follows as far as it can.
  moveAim(...steps) {
    const { box, camera } = this;
    const within = (value, axis) => Math.max(box[axis], Math.min(value, box[axis] + box[axis + 2]));
    const from = this.aim;
    const to = from.map((value, axis) => within(value + steps[axis] / camera.scale, axis));
    this.#moveTo({ x: camera.x + to[0] - from[0], y: camera.y + to[1] - from[1], scale: camera.scale }, to);
  }

  pan(dx, dy) {
    const { x, y, scale } = this.camera;
    this.#moveTo({ x: x - dx / scale, y: y - dy / scale, scale });
  }

  fit() {
    this.go(this.fitted);
  }

  get #showsAnchor() {
    return this.#anchor && this.shows(...this.#anchor);
  }

  // A resize keeps the zoom, except that a picture that was fitted to the frame is fitted again.
  #resize() {
    const { camera, size } = this;
    const fit = camera && ["home", "fitted"].find((name) => Math.abs(this[name].scale / camera.scale - 1) < 0.001);
    const showedAnchor = !camera || this.#showsAnchor;
    if (!this.#measure() || (camera && String(this.size) === String(size))) return;
    this.#aim = null;
    this.#setCamera(camera ? { ...camera, scale: fit ? this[fit].scale : camera.scale } : this.home);
    if (showedAnchor) this.onResize(!camera);
  }

  #measure() {
    const size = [this.frame.clientWidth, this.frame.clientHeight];
    if (size.every(Boolean)) this.size = size;
    return this.size === size;
  }

  #allowedScale(scale) {
    const least = this.fitted.scale;
    return Math.max(least, Math.min(scale, Math.max(MOST_ZOOM, 32 * least)));
  }

  #moveTo(camera, aim = null) {
    cancelAnimationFrame(this.#glide);
    this.#aim = aim;
    this.#setCamera(camera, true);
  }

  // Moves the camera, but never past the edge of the picture. A picture that is smaller than the frame is centred.
  #setCamera({ x, y, scale: wanted }, moving = false) {
    const scale = this.#allowedScale(wanted);
    const within = (value, axis) => {
      const middle = this.box[axis] + this.box[axis + 2] / 2;
      const play = Math.max(0, this.box[axis + 2] / 2 - (this.size[axis] / 2 - SLACK) / scale);
      return Math.max(middle - play, Math.min(value, middle + play));
    };
    this.camera = { x: within(x, 0), y: within(y, 1), scale };
    // In motion the browser may stretch and slide a bitmap; at rest it draws the map again at its true size.
    if (!moving) this.#drawnScale = scale;
    const [dx, dy] = this.toScreen(...this.box);
    Object.assign(this.world.style, {
      width: `${this.box[2] * this.#drawnScale}px`,
      height: `${this.box[3] * this.#drawnScale}px`,
      transform: `translate(${dx}px, ${dy}px) scale(${scale / this.#drawnScale})`,
    });
    this.frame.classList.toggle("moving", moving);
    clearTimeout(this.#rest);
    if (moving) this.#rest = setTimeout(() => this.#setCamera(this.camera), REST_MS);
    this.onMove();
  }

  #point(event) {
    const { left, top } = this.frame.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  // Every browser counts a mouse's clicks, but not every browser counts a finger's taps.
  #isSecondTap(event) {
    const last = this.#lastTap;
    this.#lastTap = event;
    if (event.detail > 1 || !this.#isTouch || !last) return event.detail > 1;
    const distance = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY);
    return event.timeStamp - last.timeStamp < DOUBLE_TAP_MS && distance < TOUCH_SLOP;
  }

  #down(event) {
    if (event.button) return;
    this.frame.setPointerCapture(event.pointerId);
    this.#isTouch = event.pointerType !== "mouse";
    const slop = this.#isTouch ? TOUCH_SLOP : CLICK_SLOP;
    this.#slop = this.#pointers.size ? -1 : slop;
    this.#pointers.set(event.pointerId, this.#point(event));
  }

  #move(event) {
    const [now, before] = [this.#point(event), this.#pointers.get(event.pointerId)];
    if (!before) return this.camera && this.onHover(this.toWorld(...now));
    this.#pointers.set(event.pointerId, now);
    const [dx, dy] = [now[0] - before[0], now[1] - before[1]];
    this.#slop -= Math.hypot(dx, dy);
    this.pan(dx / this.#pointers.size, dy / this.#pointers.size);
    const other = [...this.#pointers.values()].find((point) => point !== now);
    if (!other) return;
    const apart = (point) => Math.hypot(point[0] - other[0], point[1] - other[1]) || 1;
    this.zoom(apart(now) / apart(before), [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
  }

  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    this.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), this.#point(event));
  }
}
