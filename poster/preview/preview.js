const element = (id) => document.getElementById(id);
const desk = element("desk");
const poster = element("poster");
const BORDER = 32;

let zoom = null; // null fits the window
let wanted = null;

function fitted() {
  const across = (desk.clientWidth - BORDER) / poster.naturalWidth;
  return Math.min(across, (desk.clientHeight - BORDER) / poster.naturalHeight);
}

function resize() {
  const scale = zoom ?? fitted();
  poster.style.width = `${Math.floor(poster.naturalWidth * scale)}px`;
  poster.style.height = `${Math.floor(poster.naturalHeight * scale)}px`;
}

function zoomTo(scale) {
  const x = (desk.scrollLeft + desk.clientWidth / 2) / desk.scrollWidth;
  const y = (desk.scrollTop + desk.clientHeight / 2) / desk.scrollHeight;
  zoom = scale && Math.min(16, Math.max(fitted() / 2, scale));
  resize();
  desk.scrollTo(x * desk.scrollWidth - desk.clientWidth / 2, y * desk.scrollHeight - desk.clientHeight / 2);
}

const zoomBy = (factor) => zoomTo((zoom ?? fitted()) * factor);

function say(id, text) {
  element(id).textContent = text;
  element(id).hidden = !text;
}

element("in").onclick = () => zoomBy(1.5);
element("out").onclick = () => zoomBy(1 / 1.5);
element("fit").onclick = () => zoomTo(null);
element("actual").onclick = () => zoomTo(1);
desk.addEventListener("wheel", (event) => {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  zoomBy(Math.exp(-event.deltaY / 200));
});
addEventListener("resize", resize);
poster.onload = () => {
  poster.hidden = false;
  resize();
};

const events = new EventSource("/events");
events.onmessage = (event) => {
  const news = JSON.parse(event.data);
  say("error", news.error);
  say("warnings", news.warnings.join("\n"));
  say("status", news.status);
  // The old picture stays on show, at its size, until the new one has loaded.
  if (news.drawing && news.drawing !== wanted) poster.src = `/poster.svg?${Date.now()}-${news.drawing}`;
  wanted = news.drawing;
};
events.onerror = () => {
  wanted = null;
  say("status", "Stopped. Run ttt-poster watch again to carry on.");
};
