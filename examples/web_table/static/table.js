// The link with the server, and the little that the page knows by itself.

import { sentence } from "./dom.js";

const CLOSED_FOR_GOOD = {
  4404: "Cette table n’existe pas, ou plus. Vérifiez son lien.",
  4429: "Il y a déjà trop de monde autour de cette table.",
};

export const code = location.pathname.match(/^\/t\/(\w+)/)?.[1];

// A seat belongs to the browser, unless the tab was opened for one more player.
const tokens = location.hash ? sessionStorage : localStorage;

export const ui = {
  room: null, // the server's latest state
  receivedAt: 0,
  isOffline: false,
  closed: null,
  error: null,
  name: tokens.name ?? "",
  isChild: false,
  code: "",
  word: "",
  place: null, // where the word hovers after the bell; null is its best place
  isFree: false, // whether it may hover where the referee would refuse it
  sheet: null, // a function that draws the dialog on top
  dismissed: null,
  isCopied: false,
};

let socket;
let errorTimer;

export function update(changes) {
  Object.assign(ui, changes);
  dispatchEvent(new Event("redraw"));
}

export function complain(error) {
  clearTimeout(errorTimer);
  errorTimer = setTimeout(() => update({ error: null }), 4000);
  update({ error });
}

export function send(type, fields) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type, ...fields }));
}

/** The game's clock, which the server gives with each state. */
export const now = () => ui.room.match.now + (performance.now() - ui.receivedAt) / 1000;

export function setWord(word) {
  sessionStorage[`word ${code}`] = word;
  send("word", { word: word.trim() });
  update({ word, place: null });
}

export function connect() {
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/t/${code}/socket`);
  socket.onopen = () => {
    send("hello", { token: ui.room?.token ?? tokens[`token ${code}`] ?? "" });
    setWord(sessionStorage[`word ${code}`] ?? "");
    const seat = sessionStorage[`seat ${code}`]; // left by the home page, for whoever opened the room
    if (seat) send("sit", JSON.parse(seat));
    delete sessionStorage[`seat ${code}`];
  };
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.error) complain(sentence(message.error));
    else receive(message);
  };
  socket.onclose = (event) => {
    update({ isOffline: true, closed: CLOSED_FOR_GOOD[event.code] });
    if (!ui.closed) setTimeout(connect, 1000);
  };
}

function receive(room) {
  const [before, view] = [ui.room?.match?.view, room.match?.view];
  if (room.token) tokens[`token ${code}`] = room.token;
  if (view?.phase !== before?.phase) Object.assign(ui, { place: null, isFree: false, sheet: null });
  if (view?.ringer && before?.phase === "racing" && view.phase === "proposing") chime();
  update({ room, receivedAt: performance.now(), isOffline: false });
  if (!room.you) return;
  const theme = view?.theme ?? "";
  if (theme !== sessionStorage[`theme ${code}`] && ui.word) setWord("");
  sessionStorage[`theme ${code}`] = theme;
}

let audio;
addEventListener("click", () => (audio ??= new AudioContext()).resume());

function chime() {
  if (!audio || localStorage.muted) return;
  navigator.vibrate?.(120);
  for (const frequency of [1568, 3950]) {
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(250 / frequency, audio.currentTime);
    volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 1.2);
    tone.connect(volume).connect(audio.destination);
    tone.start();
    tone.stop(audio.currentTime + 1.2);
  }
}
