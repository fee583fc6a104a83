// The worker that paints the gallery's pictures. It is sent their names, and ends when all are done.

import { paint, prepare } from "./painter.js";

const WIDTH = 720; // several times what is shown, or the finest lines would come out too faint

self.onmessage = async ({ data: names }) => {
  for (const name of names) {
    const response = await fetch(`/gallery/${name}`).catch(() => null);
    if (!response?.ok) continue; // its name is still there to be picked
    const scene = await response.json();
    await prepare(scene);
    const [{ width, height, items }] = scene.pages;
    const scale = WIDTH / width;
    const canvas = new OffscreenCanvas(WIDTH, Math.floor(height * scale));
    paint(canvas.getContext("2d"), scene.drawables, items, new DOMMatrix().scale(scale));
    self.postMessage({ name, png: await canvas.convertToBlob() });
  }
  self.close();
};
