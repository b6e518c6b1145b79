// Answers the pages with the same Python as the server, away from the thread that draws them.

import { startPython } from "./engine.js";
import files from "./files.js";
import { Folder } from "./folder.js";
import { install, obtain, Withdrawn } from "./releases.js";

const HOME = "/demoniak";

const parts = obtain(Object.values(files).flat(), (progress) => postMessage({ progress }));

async function start() {
  const blobs = await parts;
  const whole = (name) => {
    const type = name.endsWith(".wasm") ? "application/wasm" : "text/javascript";
    return new Blob(files[name].map(({ url }) => blobs.get(url)), { type });
  };
  const urls = Object.keys(files).map((name) => [name, URL.createObjectURL(whole(name))]);
  const python = await startPython(Object.fromEntries(urls), whole("library").stream());
  const folder = new Folder(python.FS, HOME);
  const desk = python.pyimport("demoniak_core._web.desk").Desk(HOME);
  return async (request) => {
    const reply = await folder.use(() => JSON.parse(desk.answer(request)));
    return { ...reply, isSaved: folder.isSaved };
  };
}

const started = start();
let queue = started;

onmessage = ({ data: request, ports: [port] }) => {
  const answer = async () => (await started)(request);
  const fail = (error) => (console.error(error), { failure: true });
  queue = queue.then(answer, answer).catch(fail).then((reply) => port.postMessage(reply));
};

started
  .then(
    () => postMessage({ state: "started" }),
    (error) => postMessage({ state: error instanceof Withdrawn ? "withdrawn" : "broken" }),
  )
  .then(async () => install(await parts.catch(() => new Map())))
  .then(
    (state) => postMessage({ state }),
    (error) => error instanceof Withdrawn || postMessage({ state: "unstored" }),
  );
