// Talking to `watch`.

const STOPPED = "The studio has stopped. Run ttt-poster watch again to carry on.";
const TOO_LARGE = 413;
const KEEP_DOWNLOAD_MS = 60_000;

/** Sends a request as JSON and returns the response, or throws an error whose message is for the user. */
export async function post(path, request) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request) };
  const response = await fetch(path, options).catch(() => {
    throw new Error(STOPPED);
  });
  if (response.status === TOO_LARGE) throw new Error("That is too much text. Shorten it.");
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

/** Saves the files that `render` would write. Each answer tells how many there are. */
export async function download(format, changes) {
  for (let file = 0, count = 1; file < count; file++) {
    const response = await post(`/poster.${format}`, { changes, file });
    count = Number(response.headers.get("File-Count"));
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await response.blob());
    link.download = response.headers.get("File-Name");
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), KEEP_DOWNLOAD_MS);
  }
}

/** Returns the size of a format's main file, in words. */
export async function sizeOf(format, changes) {
  const { size } = await (await post(`/poster.${format}`, { changes })).blob();
  return size < 1e6 ? `${Math.ceil(size / 1e3)}\u00a0kB` : `${(size / 1e6).toFixed(1)}\u00a0MB`;
}

/**
 * Calls back when a file is saved, and when `watch` stops or starts.
 * A browser makes only six connections to one server, so one tab at a time listens, and tells the others.
 */
export function follow(callback) {
  const tabs = new BroadcastChannel("news");
  tabs.onmessage = callback;
  function tellAll() {
    tabs.postMessage(null);
    callback();
  }
  navigator.locks.request("news", () => {
    const events = new EventSource("/events");
    events.onmessage = () => {
      tellAll();
      events.addEventListener("error", tellAll, { once: true });
    };
    return new Promise(() => {}); // the lock is held until this tab closes
  });
}
