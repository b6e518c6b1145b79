import { button, h } from "../ui/dom.js";
import { t, typeset } from "../ui/lang.js";
import { toggle } from "../ui/parts.js";
import { confirmed, openSheet } from "../ui/sheet.js";
import { recall, remember } from "../ui/store.js";
import { invitation, onlookers, removal, seatList } from "./people.js";
import { send, ui } from "./session.js";
import { hasOwnThemes, isPlaying, vetoesKept } from "./view.js";

async function openRules() {
  const { rulesContent } = await import("../modes/rules.js");
  openSheet(t("Les règles", "The rules"), rulesContent);
}

export const rulesButton = () => button(t("Les règles", "The rules"), openRules, { id: "rules" });

export const openMenu = () => void openSheet(t("La table", "The table"), menu);

export const story = (table) =>
  h("ul.story", {}, table.story.toReversed().map((line) => h("li", {}, typeset(line))));

function menu() {
  const { room } = ui;
  const { table } = room;
  const view = table?.game;
  const about = ({ name }) =>
    view
      ? [
          view.resigned.includes(name) && t("a quitté la partie", "has left the game"),
          hasOwnThemes(view) && view.themes[name],
          vetoesKept(view, name),
        ]
      : [];
  return [
    h(".row.even", {}, rulesButton(), h("a.button", { href: "#/" }, t("Accueil", "Home"))),
    seatList(room, ({ name }) => table && removal(table, name), about),
    onlookers(room),
    invitation(),
    toggle("sound", t("Entendre la sonnette", "Hear the bell"), !recall("muted"), (on) => remember("muted", !on)),
    toggle("pool", t("Montrer la pioche (inutile au clavier)", "Show the pool (typists need none)"), !recall("typist"), (on) =>
      remember("typist", !on),
    ),
    view && isPlaying(view) && view.phase !== "over" && button(t("Abandonner la partie", "Resign"), resign, { id: "resign" }),
    table && [h("h3", {}, t("Le fil de la partie", "The game so far")), story(table)],
  ];
}

async function resign() {
  const isSure = await confirmed(
    t("Abandonner pour de bon ?", "Resign for good?"),
    t(
      "Vous gardez vos points, mais ne pouvez plus gagner. Pour une pause, fermez simplement la page.",
      "You keep your points, but can no longer win. For a break, just close the page.",
    ),
    t("J’abandonne", "I resign"),
  );
  if (isSure) await send("resign", { stage: null });
}
