// Pyodide as PyScript imports it, on the page and in the worker: with our trimmed library, and the app unpacked.
import { useEmptyDatabase } from "./empty-database.js";

export const version = BUILD.version;

// In the worker, this is the first of our code to run.
const restoreDatabase = useEmptyDatabase();

export async function loadPyodide(options) {
  restoreDatabase();
  const [indexURL, libraryURL, appURL] = [BUILD.pyodide, BUILD.library, BUILD.app].map(
    (address) => new URL(address, import.meta.url).href,
  );
  const [library, app] = [libraryURL, appURL].map(inflated);
  // Pyodide takes its library only by address, and the page's policy rules out a blob's.
  const realFetch = fetch;
  globalThis.fetch = (resource, ...rest) => (String(resource) === libraryURL ? library : realFetch(resource, ...rest));
  const module = await import(`${indexURL}pyodide.mjs`);
  const pyodide = await module.loadPyodide({
    ...options,
    indexURL,
    stdLibURL: libraryURL,
    // We load no packages, so the list of them need not be downloaded.
    lockFileContents: { info: BUILD.platform, packages: {} },
  });
  globalThis.fetch = realFetch;
  pyodide.unpackArchive(await (await app).arrayBuffer(), "zip");
  return pyodide;
}

// A pack is an uncompressed zip, gzipped as a whole.
async function inflated(address) {
  const { body } = await fetch(address);
  return new Response(await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}
