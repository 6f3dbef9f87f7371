// Fetches the runtime's large files all at once, shows how far they are, and hands each to whoever asks for it.
import { fail } from "./failure.js";

const DOWNLOADS_SHARE = 0.9; // The rest of the bar is Python starting.
const PATIENCE = 45_000;

export function download(sizes, signal) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const responses = new Map();
  const offlineCopy = hasOfflineCopy();
  let received = 0;
  let stall;

  function advance(bytes) {
    received += bytes;
    document.getElementById("progress")?.style.setProperty("--loaded", (DOWNLOADS_SHARE * received) / total);
    // Pyodide meets some faults with silence. Should it start after all, the panel closes again.
    clearTimeout(stall);
    if (!signal.aborted) stall = setTimeout(fail, PATIENCE, "Python did not start in time.", "runtime");
  }

  async function follow(address, pending) {
    try {
      const response = await pending;
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      // From the offline copy it all comes at once, and counting it would only slow the start.
      if (offlineCopy) return advance(sizes[address]);
      const reader = response.clone().body.getReader();
      for (let chunk; !(chunk = await reader.read()).done; ) advance(chunk.value.length);
    } catch (error) {
      fail(`Could not load ${address}: ${error.message}`, "runtime");
    }
  }

  for (const address of Object.keys(sizes)) {
    const pending = fetch(address);
    responses.set(new URL(address, location).href, pending);
    follow(address, pending);
  }
  advance(0);

  // Neither Pyodide nor PyScript takes a response or reports progress, so `fetch` is ours until they have started.
  const realFetch = window.fetch;
  window.fetch = (resource, options) => {
    const { href } = new URL(resource.url ?? resource, location);
    const pending = responses.get(href);
    responses.delete(href);
    return pending ?? realFetch(resource, options);
  };
  signal.addEventListener("abort", () => {
    window.fetch = realFetch;
    clearTimeout(stall);
  });
}

function hasOfflineCopy() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}
