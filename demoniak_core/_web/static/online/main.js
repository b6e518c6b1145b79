// Play online: #/table opens or joins a table, and #/table/CODE is that table.

import { button, form, h, live, redraw, useStyles } from "../ui/dom.js";
import { t } from "../ui/lang.js";
import { bar } from "../ui/parts.js";
import { lobby } from "./lobby.js";
import { claims, nameFields } from "./people.js";
import { play } from "./play.js";
import { ask, keepSeat, resumable } from "./seats.js";
import { join, me, ui } from "./session.js";

await useStyles(new URL("online.css", import.meta.url));

const TITLE = t("Jouer en ligne", "Play online");
const COUNTDOWN_MS = 500;

let joining = null;

export default async function mount(root, { path: [typed, guest], signal }) {
  if (!typed) return entrance(root, signal);
  const code = typed.toUpperCase().replace(/[^A-Z]/g, "") || "-";
  history.replaceState(null, "", `#/table/${code}`);
  join(code, { wantsSeat: joining === code, isGuest: Boolean(guest) }, signal);
  joining = null;
  live(root, () => [warning(), screen()], signal);
  const timer = setInterval(() => ui.room?.table && redraw(), COUNTDOWN_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  addEventListener("keydown", focusTheWord, { signal });
}

// In a race, nobody should have to click the field before typing.
function focusTheWord({ key, ctrlKey, metaKey }) {
  if (/^\p{L}$/u.test(key) && !ctrlKey && !metaKey) document.getElementById("word")?.focus();
}

function warning() {
  const isUnsaved = ui.room?.is_saved === false;
  const text =
    (ui.isOffline && t("Connexion perdue. On réessaie…", "Connection lost. Trying again…")) ||
    (isUnsaved && t("Le serveur ne peut plus enregistrer la partie.", "The server cannot save the game."));
  return h("p#warning", { role: "alert" }, !ui.closed && text);
}

function screen() {
  if (ui.closed) {
    return h(
      "#closed",
      {},
      bar(TITLE),
      h(
        "main.page",
        {},
        h("p.card", { role: "alert" }, ui.closed),
        h("a.button.primary", { href: "#/table" }, t("Une autre table", "Another table")),
      ),
    );
  }
  if (!ui.room) return h("#loading", {}, bar(TITLE));
  return ui.room.table ? play(ui.room) : lobby(ui.room, claims(ui.room));
}

async function entrance(root, signal) {
  let [code, tables] = ["", null];
  const isNamed = () => document.getElementById("name").reportValidity();

  async function open() {
    if (!isNamed()) return;
    const { code: opened, token } = await ask("rooms", me);
    keepSeat({ code: opened, token, name: me.name.trim() });
    location.hash = `#/table/${opened}`;
  }

  async function enter() {
    if (!isNamed()) return;
    const wanted = code.match(/([a-z]{6})\/?$/i)?.[1].toUpperCase();
    if (!wanted) throw new Error(t("Un code a six lettres.", "A code has six letters."));
    await ask(`rooms/${wanted}`);
    joining = wanted;
    location.hash = `#/table/${wanted}`;
  }

  const codeField = () =>
    h("input#code", {
      value: code,
      oninput: (event) => (code = event.target.value = event.target.value.replace(/\s/g, "")),
      required: true,
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
    });
  const view = () => [
    bar(TITLE),
    h(
      "main.page",
      {},
      tables,
      form(".card", () => (code ? enter() : open()), nameFields()),
      form(
        ".card",
        enter,
        h("label", { for: "code" }, t("On vous a donné un code ?", "Were you given a code?")),
        h(".row", {}, codeField(), h("button#join", {}, t("Rejoindre", "Join"))),
      ),
      button(t("Ouvrir une nouvelle table", "Open a new table"), open, { class: "primary", id: "open" }),
    ),
  ];
  live(root, view, signal);
  tables = await resumable();
  redraw();
}
