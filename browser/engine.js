// Starts Python with the library in it, under Node, in a page or in a worker.

import contents from "./contents.js";

const PACKAGES = "/lib/python3.13/site-packages";
const ALIGNMENT = 64;

/** `urls` locates Pyodide's four files. `library` promises a stream of the block of `contents`. */
export async function startPython(urls, library) {
  const wasm = String(urls["pyodide.asm.wasm"]);
  const isOnDisk = wasm.startsWith("file:");
  const [{ loadPyodide }] = await Promise.all([
    import(/* @vite-ignore */ urls["pyodide.mjs"]),
    isOnDisk || import(/* @vite-ignore */ urls["pyodide.asm.js"]),
  ]);
  // Pyodide adds its file's name to `indexURL`: after a #, that changes no address.
  const places = { indexURL: `${wasm}#`, stdLibURL: String(urls["python_stdlib.zip"]) };
  const python = await loadPyodide({
    ...(isOnDisk ? {} : places),
    lockFileContents: { info: contents.pyodide, packages: {} },
  });
  await mount(python, await library);
  return python;
}

// The files are views of Python's own memory, so mapping a pack makes no second copy of it.
async function mount({ FS, _module: core }, library) {
  const start = core._memalign(ALIGNMENT, contents.size);
  const reader = library.getReader();
  let size = 0;
  for (let chunk; (chunk = (await reader.read()).value); size += chunk.length) {
    if (size + chunk.length <= contents.size) core.HEAPU8.set(chunk, start + size);
  }
  if (size !== contents.size) throw new Error("The library's file is damaged.");
  for (const [name, [offset, length]] of Object.entries(contents.files)) {
    const path = `${PACKAGES}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    const file = FS.create(path, 0o444);
    file.usedBytes = length;
    // A view ends when the memory grows, so each read makes its own.
    const get = () => core.HEAP8.subarray(start + offset, start + offset + length);
    Object.defineProperty(file, "contents", { get });
  }
}
