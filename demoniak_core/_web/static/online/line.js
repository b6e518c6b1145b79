// The WebSocket to a room. The server speaks every two seconds, so silence means a dead line.

import { t } from "../ui/lang.js";

const [BEAT_MS, SILENCE_MS, RETRY_MS] = [1500, 5000, 1000];
const CLOSED_FOR_GOOD = {
  4404: t("Cette table n’existe pas, ou plus. Vérifiez son code.", "There is no such table. Check its code."),
  4422: t("Le fichier de cette table est abîmé.", "This table’s file is damaged."),
  4429: t("Il y a déjà trop de monde autour de cette table.", "This table is too crowded already."),
};
const OFFLINE = t("Pas de connexion : réessayez dans un instant.", "No connection: try again in a moment.");

/** `onLost` gets the cause if the line will not come back. */
export function openLine(code, { greeting, onState, onLost }, signal) {
  const awaited = new Map();
  let socket, timer, spokeAt;
  let lastId = 0;

  function wait(milliseconds, then) {
    clearTimeout(timer);
    timer = setTimeout(then, milliseconds);
  }

  function hangUp() {
    clearTimeout(timer);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function drop(closing) {
    hangUp();
    awaited.forEach((settle) => settle({ error: OFFLINE }));
    awaited.clear();
    const cause = CLOSED_FOR_GOOD[closing?.code];
    if (!cause) wait(RETRY_MS, connect);
    onLost(cause);
  }

  function tell(message) {
    if (socket.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    spokeAt = performance.now();
    return true;
  }

  function hear({ data }) {
    wait(SILENCE_MS, drop);
    if (performance.now() - spokeAt > BEAT_MS) tell({ type: "beat" });
    const message = JSON.parse(data);
    if ("stage" in message) onState(message);
    awaited.get(message.ack)?.(message);
    awaited.delete(message.ack);
  }

  function connect() {
    socket = new WebSocket(new URL(`rooms/${code}/socket`, location.href.replace(/^http/, "ws")));
    socket.onopen = () => tell({ type: "hello", ...greeting() });
    socket.onmessage = hear;
    socket.onclose = drop;
    wait(SILENCE_MS, drop);
  }

  /** Whether the room acted: it does not if the game has moved on. A refusal is thrown. */
  async function send(message) {
    const id = ++lastId;
    if (!tell({ ...message, id })) throw new Error(OFFLINE);
    const { error, late } = await new Promise((settle) => awaited.set(id, settle));
    if (error) throw new Error(error);
    return !late;
  }

  connect();
  signal.addEventListener("abort", hangUp);
  return { tell, send };
}
