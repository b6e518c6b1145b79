// The game's screen: theme, scores, grid, and a panel for the phase.

import { button, h } from "../ui/dom.js";
import { grid } from "../ui/grid.js";
import { count, listed, t, typeset } from "../ui/lang.js";
import { podium } from "./ending.js";
import { judging, notice, refusedWord } from "./judging.js";
import { openMenu, story } from "./menu.js";
import { claims, removal } from "./people.js";
import { laying, racing } from "./race.js";
import { now, send, ui } from "./session.js";
import { BELL, hasOwnThemes, isPlaying, laid, standing } from "./view.js";

const COUNTDOWN_SECONDS = 20;

export function play(room) {
  const { table } = room;
  const view = table.game;
  const { board, panel } = phase(room);
  const isOver = view.phase === "over";
  return h(
    ".screen#screen",
    {},
    h(
      "main.game#game",
      { "data-phase": view.phase, "data-turn": view.turn, flags: { stale: ui.isOffline } },
      header(room),
      h(".facts", {}, !isOver && [scores(room), card(table)], banners(room)),
      h(".stage", {}, grid({ ...laid(view), ...refusedWord(table), ...board }), h(".notice", {}, notice(table))),
      h("aside", { "aria-hidden": true }, story(table)),
      panel,
      h("p.spoken", { "aria-live": "polite" }, table.story.at(-1)),
    ),
  );
}

function phase(room) {
  const { table } = room;
  const view = table.game;
  switch (view.phase) {
    case "choosing":
      return { panel: choosing(table) };
    case "racing":
      return isPlaying(view) ? racing(table) : { panel: h("section.panel#watching", {}, status(t("La course est lancée.", "The race is on."))) };
    case "proposing":
      return view.ringer === view.player ? laying(table) : { panel: rung(view) };
    case "over":
      return { panel: podium(room) };
    default:
      return judging(table);
  }
}

const status = (text) => h("h2.status", { tabindex: -1, "data-focus": true }, text);

function header({ table, onlookers }) {
  const view = table.game;
  const left = Math.max(0, Math.ceil((table.deadline ?? Infinity) - now()));
  const watchers = count(onlookers.length, "spectateur", "onlooker");
  return h(
    "header.top",
    {},
    h("div", {}, h("h1", { tabindex: -1 }, table.title), h("span.code", {}, ui.code)),
    theme(view),
    left <= COUNTDOWN_SECONDS && h("span.countdown", { role: "timer" }, left),
    button(["☰", onlookers.length > 0 && h("small#watchers", { title: watchers }, `👁${onlookers.length}`)], openMenu, {
      class: "icon",
      id: "menu",
      "aria-label": onlookers.length ? `Menu, ${watchers}` : "Menu",
    }),
  );
}

/** A word is judged against its author's theme, so everyone sees that one. */
function theme(view) {
  const isOthers = hasOwnThemes(view) && view.ringer !== null && view.ringer !== view.player;
  const text = isOthers ? view.themes[view.ringer] : view.theme;
  const label = isOthers
    ? t(`Thème de ${view.ringer}`, `${view.ringer}’s theme`)
    : hasOwnThemes(view) && t("Votre thème", "Your theme");
  if (!text || view.phase === "over") return h("span.gap");
  return h(
    "p.theme",
    { class: !isOthers && view.colour, flags: { long: text.length > 11 } },
    label ? h("small", {}, label) : h("span.spoken", {}, t("Thème", "Theme")),
    h("strong#theme", {}, text),
  );
}

function scores({ table: { game: view }, present }) {
  const chip = ({ name, bot }, seat) => {
    const hasLeft = view.resigned.includes(name);
    const isAway = !bot && !present.includes(name);
    const held = view.hands[name].length;
    const note =
      (hasLeft && t("parti", "left")) ||
      (isAway && t("hors ligne", "offline")) ||
      (view.player === null && hasOwnThemes(view) && view.themes[name]);
    return h(
      `li.seat-${seat}`,
      { flags: { you: name === view.player, away: isAway || hasLeft, ringer: name === view.ringer } },
      h("b", {}, name),
      note && h("small", {}, note),
      h("span.held", { role: "img", "aria-label": count(held, "tuile", "tile"), flags: { none: !held } }, held),
      h("span.score", {}, standing(view, name)),
    );
  };
  return h("ul.scores", { "aria-label": "Scores", flags: { crowded: view.players.length > 3 } }, view.players.map(chip));
}

const card = ({ game: { card, bound, player }, card_line }) =>
  card &&
  h("p.constraint#card", { flags: { red: card.is_red, spared: player && !bound.includes(player) } }, typeset(card_line));

function banners(room) {
  const { table } = room;
  const view = table.game;
  const absence = (name) => {
    const control = removal(table, name);
    return control && h("p.banner", {}, t(`On joue sans ${name}.`, `Playing on without ${name}.`), control);
  };
  return [
    claims(room),
    room.you === null &&
      h(
        "p.banner#onlooking",
        {},
        t("Vous regardez. Vous pourrez jouer à la prochaine partie.", "You are watching. You can play in the next game."),
        button(t("J’ai une place", "I have a seat"), openMenu, { id: "my-seat" }),
      ),
    view.resigned.includes(room.you) &&
      view.phase !== "over" &&
      h("p.banner", {}, t("Vous avez quitté la partie, et la regardez.", "You have left the game, and are watching.")),
    view.phase === "choosing" && table.absent.slice(0, 2).map(absence),
  ];
}

const rung = (view) =>
  h(
    "section.panel#rung",
    {},
    h("img", { src: BELL, alt: "" }),
    status(t(`${view.ringer} a sonné !`, `${view.ringer} has rung!`)),
    h("p.note", {}, t("Tout le monde s’arrête.", "Everybody stops.")),
  );

function choosing({ game: view }) {
  const pick = (colour, label, level) =>
    button([label, h("small", {}, level)], () => send("choose_colour", { colour }), { class: `pick ${colour}`, id: colour });
  const mayPick = view.actions.includes("choose_colour");
  const names = listed(view.waiting_for);
  const yours = hasOwnThemes(view)
    ? t("Choisissez la couleur de vos thèmes.", "Pick the colour of your themes.")
    : t("À vous de choisir le thème.", "Your turn to pick the theme.");
  return h(
    "section.panel#choosing",
    {},
    status(mayPick ? yours : t(`La couleur est au choix de ${names}…`, `Waiting for ${names} to pick a colour…`)),
    mayPick &&
      h(
        ".row.even",
        {},
        pick("yellow", t("Jaune", "Yellow"), t("facile", "easy")),
        pick("blue", t("Bleu", "Blue"), t("plus corsé", "harder")),
      ),
  );
}
