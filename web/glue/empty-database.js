// PyScript opens IndexedDB as it starts, for packages and files that we do not have, and never starts if storage is
// blocked. This stands an empty database in its place, and returns the function that takes it away again.
export function useEmptyDatabase() {
  const store = { getAllKeys: () => succeeding([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");
  Object.defineProperty(globalThis, "indexedDB", { configurable: true, value: { open: () => succeeding(database) } });
  return () => (real ? Object.defineProperty(globalThis, "indexedDB", real) : delete globalThis.indexedDB);
}

function succeeding(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}
