// Paints the pages that scene.py describes. A part is a shape, a run of glyphs, a frame of further items or an image.

const STEP = 0.001; // the unit of places and of type sizes
const MITER_LIMIT = 4; // as in SVG
const STRAY = 3; // how far a glyph's ink may lie from its origin, in ems
const GREEKED = { pixels: 2, height: 0.7, opacity: 0.3 };

/** Readies a scene's parts for painting. */
export async function prepare({ parts }) {
  for (const part of parts) {
    if (part.outline) part.path = new Path2D(part.outline);
    if (part.png) {
      const bytes = Uint8Array.from(atob(part.png), (character) => character.charCodeAt(0));
      part.image = await createImageBitmap(new Blob([bytes]));
    }
  }
}

/** Paints items through a matrix. */
export function paint(context, parts, items, matrix) {
  const { width, height } = context.canvas;

  function shape(part) {
    if (part.fill) {
      context.fillStyle = part.fill;
      context.fill(part.path, part.rule);
    }
    if (part.stroke) stroke(part.path, part.stroke, part.width, part.cap, part.join);
  }

  function stroke(path, strokeStyle, lineWidth, lineCap, lineJoin) {
    Object.assign(context, { strokeStyle, lineWidth, lineCap, lineJoin }).stroke(path);
  }

  /** Type too small to have any shape on screen is the grey that it would make. */
  function greek(glyphs) {
    let length = 0;
    for (const number of glyphs) length += parts[number].advance;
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
      const { path, advance, dx, dy, embolden } = parts[number];
      if (path && x > -stray && y > -stray && x < width + stray && y < height + stray) {
        context.setTransform(a, b, c, d, x + a * dx + c * dy, y + b * dx + d * dy);
        context.fill(path);
        if (embolden) stroke(path, fill, embolden, "butt", "miter");
      }
      x += a * advance;
      y += b * advance;
    }
  }

  function frame(part) {
    context.save();
    context.transform(...part.matrix);
    if (part.path) context.clip(part.path);
    place(part.items, context.getTransform());
    context.restore();
  }

  function place(items, { a, b, c, d, e, f }) {
    for (let index = 0; index < items.length; index += 3) {
      const part = parts[items[index]];
      const x = (a * items[index + 1] + c * items[index + 2]) * STEP + e;
      const y = (b * items[index + 1] + d * items[index + 2]) * STEP + f;
      if (part.glyphs) {
        run(part, { a, b, c, d }, x, y);
        continue;
      }
      context.setTransform(a, b, c, d, x, y);
      if (part.items) frame(part);
      else if (part.image) context.drawImage(part.image, ...part.box);
      else if (part.path) shape(part);
    }
  }

  context.miterLimit = MITER_LIMIT;
  context.imageSmoothingQuality = "high";
  place(items, matrix);
}
