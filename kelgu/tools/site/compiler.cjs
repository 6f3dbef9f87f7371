// Runs compiler.py in Pyodide under Node: compiler.cjs SOURCES.zip RESULTS.zip OPTIMIZE [STDLIB.zip]
const fs = require("node:fs");
const { loadPyodide } = require("pyodide");

const [sources, results, optimize, stdLibURL] = process.argv.slice(2);

// A fixed hash seed keeps the bytecode, and so the names of the site's files, the same from build to build.
// Without the columns that tracebacks underline, it is a quarter smaller.
loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } })
  .then((pyodide) => {
    pyodide.FS.writeFile("sources.zip", fs.readFileSync(sources));
    pyodide.runPython(fs.readFileSync(`${__dirname}/compiler.py`, "utf8"));
    pyodide.globals.get("compile_archive")("sources.zip", "results.zip", Number(optimize));
    fs.writeFileSync(results, pyodide.FS.readFile("results.zip"));
  })
  .catch((error) => {
    console.error(error.message.slice(error.message.lastIndexOf('  File "')));
    process.exitCode = 1;
  });
