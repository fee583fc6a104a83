// Paints the pages that scene.py describes. A drawable is a shape, a run of glyphs, a frame of items or an image.

const STEP = 0.001; // the unit of places and of type sizes
const MITER_LIMIT = 4; // as in SVG
const STRAY = 3; // how far a glyph's ink may lie from its origin, in ems
const GREEKED = { pixels: 2, height: 0.7, opacity: 0.3 };

/** Readies a scene's drawables for painting. */
export async function prepare({ drawables }) {
  for (const drawable of drawables) {
    if (drawable.outline) drawable.path = new Path2D(drawable.outline);
    if (drawable.png) {
      const bytes = Uint8Array.from(atob(drawable.png), (character) => character.charCodeAt(0));
      drawable.image = await createImageBitmap(new Blob([bytes]));
    }
  }
}

/** Paints items through a matrix. */
export function paint(context, drawables, items, matrix) {
  const { width, height } = context.canvas;

  function shape(drawable) {
    if (drawable.fill) {
      context.fillStyle = drawable.fill;
      context.fill(drawable.path, drawable.rule);
    }
    if (drawable.stroke) stroke(drawable.path, drawable.stroke, drawable.width, drawable.cap, drawable.join);
  }

  function stroke(path, strokeStyle, lineWidth, lineCap, lineJoin) {
    Object.assign(context, { strokeStyle, lineWidth, lineCap, lineJoin }).stroke(path);
  }

  /** Paints a run of glyphs that is too small to read on screen as a grey bar. */
  function greek(glyphs) {
    let length = 0;
    for (const number of glyphs) length += drawables[number].advance;
    context.globalAlpha = GREEKED.opacity;
    context.fillRect(0, 0, length, -GREEKED.height);
    context.globalAlpha = 1;
  }

  function run({ size, fill, glyphs }, matrix, x, y) {
    const [a, b, c, d] = [matrix.a, matrix.b, matrix.c, matrix.d].map((each) => each * size * STEP);
    const em = Math.hypot(a, b);
    const stray = STRAY * em;
    context.fillStyle = fill;
    if (em < GREEKED.pixels) {
      context.setTransform(a, b, c, d, x, y);
      return greek(glyphs);
    }
    for (const number of glyphs) {
      const { path, advance, dx, dy, embolden } = drawables[number];
      if (path && x > -stray && y > -stray && x < width + stray && y < height + stray) {
        context.setTransform(a, b, c, d, x + a * dx + c * dy, y + b * dx + d * dy);
        context.fill(path);
        if (embolden) stroke(path, fill, embolden, "butt", "miter");
      }
      x += a * advance;
      y += b * advance;
    }
  }

  function frame(drawable) {
    context.save();
    context.transform(...drawable.matrix);
    if (drawable.path) context.clip(drawable.path);
    place(drawable.items, context.getTransform());
    context.restore();
  }

  function place(items, { a, b, c, d, e, f }) {
    for (let index = 0; index < items.length; index += 3) {
      const drawable = drawables[items[index]];
      const x = (a * items[index + 1] + c * items[index + 2]) * STEP + e;
      const y = (b * items[index + 1] + d * items[index + 2]) * STEP + f;
      if (drawable.glyphs) {
        run(drawable, { a, b, c, d }, x, y);
        continue;
      }
      context.setTransform(a, b, c, d, x, y);
      if (drawable.items) frame(drawable);
      else if (drawable.image) context.drawImage(drawable.image, ...drawable.box);
      else if (drawable.path) shape(drawable);
    }
  }

  context.miterLimit = MITER_LIMIT;
  context.imageSmoothingQuality = "high";
  place(items, matrix);
}
