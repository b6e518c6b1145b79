import { startPython } from "./engine.js";

// Written out, so that a bundler finds them.
const PYODIDE = {
  "pyodide.mjs": new URL("./runtime/pyodide.mjs", import.meta.url),
  "pyodide.asm.js": new URL("./runtime/pyodide.asm.js", import.meta.url),
  "pyodide.asm.wasm": new URL("./runtime/pyodide.asm.wasm", import.meta.url),
  "python_stdlib.zip": new URL("./runtime/python_stdlib.zip", import.meta.url),
};
const LIBRARY = new URL("./runtime/library.bin", import.meta.url);

async function openLibrary() {
  const response =
    LIBRARY.protocol === "file:"
      ? new Response(process.getBuiltinModule("fs").readFileSync(LIBRARY))
      : await fetch(LIBRARY);
  if (!response.ok) throw new Error(`${LIBRARY}: HTTP ${response.status}`);
  return response.body.pipeThrough(new DecompressionStream("gzip"));
}

export const start = () => startPython(PYODIDE, openLibrary());
