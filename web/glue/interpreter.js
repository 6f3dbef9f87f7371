// Pyodide as PyScript imports it, on the page and in the worker, but with our trimmed standard library.
import { useEmptyDatabase } from "./empty-database.js";

const beside = (address) => new URL(address, import.meta.url).href;

export const version = BUILD.version;

// In the worker, this is the first of our code to run.
const restoreDatabase = useEmptyDatabase();

export async function loadPyodide(options) {
  restoreDatabase();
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
