// Pyodide as PyScript imports it, on the page and in the worker, but with our trimmed standard library.
const beside = (address) => new URL(address, import.meta.url).href;

export const version = BUILD.version;

export async function loadPyodide(options) {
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
