// Pyodide as PyScript imports it, on the page and in the worker, but with our trimmed standard library.
const beside = (address) => new URL(address, import.meta.url).href;

export const version = BUILD.version;

// Between importing this and calling `loadPyodide`, PyScript looks in IndexedDB for cached packages, and never
// starts if storage is blocked. We have no packages, so for that moment it gets an empty database.
function succeeding(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}
const emptyStore = { getAllKeys: () => succeeding([]) };
const emptyDatabase = { transaction: () => ({ objectStore: () => emptyStore }), close() {} };
const realIndexedDB = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");
Object.defineProperty(globalThis, "indexedDB", {
  configurable: true,
  value: { open: () => succeeding(emptyDatabase) },
});

export async function loadPyodide(options) {
  if (realIndexedDB) Object.defineProperty(globalThis, "indexedDB", realIndexedDB);
  else delete globalThis.indexedDB;
  const indexURL = beside(BUILD.pyodide);
  const pyodide = await import(`${indexURL}pyodide.mjs`);
  return pyodide.loadPyodide({
    ...options,
    indexURL,
    stdLibURL: beside(BUILD.library),
    // We load no packages, so the list of them need not be downloaded.
    lockFileContents: { info: BUILD.platform, packages: {} },
  });
}
