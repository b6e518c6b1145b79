import { button, h, patch } from "./dom.js";
import { followTheWord } from "./grid.js";
import { home, lobby, logo } from "./lobby.js";
import { play } from "./play.js";
import { code, connect, ui, update } from "./table.js";

function screen() {
  if (!code) return home();
  if (ui.closed) {
    return h(
      "main.page#closed",
      {},
      logo(),
      h("p", {}, ui.closed),
      h("a.button.primary", { href: "/" }, "Retour à l’accueil"),
    );
  }
  if (!ui.room) return h("main.page#loading", {}, logo());
  return ui.room.match ? play(ui.room) : lobby(ui.room);
}

function warning() {
  if (ui.closed) return null;
  if (ui.isOffline) return "Connexion perdue. On réessaie…";
  if (ui.room?.is_saved === false)
    return ui.error ?? "Le serveur ne peut plus enregistrer la partie.";
  return ui.error;
}

const closeSheet = () => update({ sheet: null });

function sheet() {
  const onclick = (event) => event.target === event.currentTarget && closeSheet();
  return h(
    ".veil",
    { onclick },
    h(
      ".card.sheet",
      { role: "dialog" },
      button(".close", "×", closeSheet, { "aria-label": "Fermer" }),
      ui.sheet(),
    ),
  );
}

function draw() {
  patch(
    document.getElementById("app"),
    h("#app", {}, screen(), ui.sheet && sheet(), h(".toast", { role: "alert" }, warning())),
  );
  followTheWord();
}

addEventListener("redraw", draw);
addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (key === "Escape") closeSheet();
  // In a race, nobody should have to click the field before typing.
  if (/^\p{L}$/u.test(key) && !ctrlKey && !metaKey) document.getElementById("word")?.focus();
});
setInterval(() => ui.room?.match && draw(), 500); // for the countdowns
if (code) connect();
draw();
