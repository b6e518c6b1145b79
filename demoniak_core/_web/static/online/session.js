// The room as the server last told it, and the little that the page knows by itself.

import { attempt, redraw } from "../ui/dom.js";
import { lang } from "../ui/lang.js";
import { recall, remember } from "../ui/store.js";
import { chime } from "./chime.js";
import { openLine } from "./line.js";
import { keepSeat, seatAt } from "./seats.js";

export const me = recall("player", { name: "", child: false });
export const ui = {};

// `letters` are {text, isBorrowed}: a borrowed one was tapped on the grid, and takes no tile.
const blankDraft = () => ({ letters: [], place: null, isFree: false });

let line;

export function setMe(changes) {
  remember("player", Object.assign(me, changes));
}

export const word = () => ui.draft.letters.map(({ text }) => text).join("");

/** The game's clock, which the server gives with each state. */
export const now = () => ui.room.table.now + (performance.now() - ui.receivedAt) / 1000;

export const send = (type, fields) => line.send({ type, stage: ui.room.stage, ...fields });

const spelling = () => ({ word: word().trim(), place: ui.draft.isFree ? ui.draft.place : null });

export function setDraft(changes) {
  Object.assign(ui.draft, changes);
  remember(`draft ${ui.room.you}`, { ...ui.draft, race: ui.race });
  line.tell({ type: "word", ...spelling() });
}

export function setLetters(letters) {
  ui.editedAt = ui.room.table ? now() : 0;
  setDraft({ ...blankDraft(), letters });
}

export function setWord(typed) {
  const [old, texts] = [ui.draft.letters, [...typed]];
  const changed = texts.findIndex((text, index) => old[index]?.text !== text);
  setLetters(texts.map((text, index) => (changed < 0 || index < changed ? old[index] : { text })));
}

/** `wantsSeat` sits `me` down on arrival, unless this browser already holds that very seat. */
export function join(code, { wantsSeat, isGuest }, signal) {
  const seat = seatAt(code);
  const isOther = wantsSeat && seat?.name.toLowerCase() !== me.name.trim().toLowerCase();
  let token = isGuest || isOther ? "" : (seat?.token ?? "");
  Object.assign(ui, { code, room: null, isOffline: false, closed: null, race: null, notice: null });
  Object.assign(ui, { draft: blankDraft(), taking: [], dismissed: null });

  function onState(room) {
    if (room.token && (room.token !== token || !ui.room)) keepSeat({ code, name: room.you, token: room.token });
    token = room.token ?? "";
    receive(room);
    if (wantsSeat && !room.you) attempt(() => send("sit", me));
    wantsSeat = false;
  }

  function onLost(closed) {
    Object.assign(ui, { isOffline: true, closed });
    redraw();
  }

  const greeting = () => ({ token, lang, name: me.name, ...spelling() });
  line = openLine(code, { greeting, onState, onLost }, signal);
}

function receive(room) {
  const [before, view] = [ui.room?.table?.game, room.table?.game];
  if (before?.phase === "racing" && view?.phase === "proposing") chime();
  Object.assign(ui, { room, receivedAt: performance.now(), isOffline: false });
  // The server gives a notice only while it is being read, and none once a word has stood since.
  const isStillNews = view && view.phase === before?.phase && view.round === before.round;
  ui.notice = room.table?.notice ?? (isStillNews ? ui.notice : null);
  if (!isStillNews) ui.editedAt = 0;
  const race = JSON.stringify([ui.code, room.you, room.number, view?.theme]);
  if (room.you && race !== ui.race) {
    const { race: savedRace, ...saved } = recall(`draft ${room.you}`, {});
    ui.race = race;
    setDraft(savedRace === race ? saved : blankDraft());
  } else if (view?.phase === "racing" && ui.draft.place) setDraft({ place: null, isFree: false });
  redraw();
}
