// In place of the server's desk.js: the same calls, answered by a worker.

import { showProgress, showState } from "./status.js";
import { lang, t } from "./ui/lang.js";

export const hasServer = false;

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const serving = (async () => {
  await navigator.serviceWorker.register("service-worker.js");
  await navigator.serviceWorker.ready;
})().then(() => true, () => false);

worker.onmessage = async ({ data: { progress, state } }) => {
  if (progress) showProgress(progress);
  else if (state) showState(state === "ready" && !(await serving) ? "unstored" : state);
};
const crash = new Promise((resolve) => {
  worker.onerror = () => (showState("broken"), resolve({ failure: true }));
});

let isSaved = true;

/** The desk's answer. A refusal is thrown as an Error whose message players can read. */
export async function call(name, parameters = {}) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(JSON.stringify({ name, arguments: parameters, lang }), [port2]);
  const answer = new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  const reply = await Promise.race([answer, crash]);
  port1.close();
  if (reply.failure) {
    throw new Error(t("L’arbitre n’a pas pu répondre.", "The referee could not answer."));
  }
  if (reply.wrote) navigator.storage?.persist?.().catch(() => {});
  if (reply.isSaved !== isSaved || (reply.wrote && !isSaved)) {
    isSaved = reply.isSaved;
    dispatchEvent(new CustomEvent("desk-storage", { detail: { saved: isSaved } }));
  }
  if ("error" in reply) throw new Error(reply.error);
  return reply.result;
}
