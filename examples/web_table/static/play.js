// The game's screen: scores, theme, grid, and a panel for the phase.

import { button, count, h, listed, typeset } from "./dom.js";
import { grid } from "./grid.js";
import { avatar, rules, toggle } from "./lobby.js";
import { placing, racing } from "./race.js";
import { now, send, ui, update } from "./table.js";
import { spelt } from "./tiles.js";
import { judging, refusal } from "./verdict.js";

const COUNTDOWN_SECONDS = 20;
const RESULT_SECONDS = 8;

const isSpeed = (view) => view.variants.includes("speed");
const hasOwnThemes = (view) => isSpeed(view) || view.variants.includes("own-theme");
const isPlaying = (view) => view.player !== null && !view.resigned.includes(view.player);
const hasJustBegun = (view) => view.phase === "racing" && now() < view.start_time + RESULT_SECONDS;
const standing = (view, name) => (isSpeed(view) ? view.rounds_won : view.scores)[name];

export function play(room) {
  const { match } = room;
  const { view } = match;
  const { board = grid(view), panel } = phase(room);
  const isOver = view.phase === "over";
  return h(
    "main.game#game",
    { "data-phase": view.phase, "data-turn": view.turn },
    bar(match),
    !isOver && scores(room),
    !isOver && cards(view),
    board,
    h(".notice", {}, refusal(match) || (hasJustBegun(view) && hasOwnThemes(view) && result(view))),
    panel,
    h("aside", {}, story(match)),
    h("p.spoken", { "aria-live": "polite" }, match.story.at(-1)),
  );
}

function phase(room) {
  const { match } = room;
  const { view } = match;
  switch (view.phase) {
    case "choosing":
      return { panel: choosing(view) };
    case "racing":
      return isPlaying(view) ? racing(match) : { panel: waiting("Vous regardez la course.") };
    case "proposing":
      return view.ringer === view.player ? placing(match) : { panel: rung(view) };
    case "over":
      return { board: grid(view, { smallest: 0 }), panel: podium(room) };
    default:
      return judging(match);
  }
}

function bar({ view, deadline }) {
  const left = Math.max(0, Math.ceil(deadline - now()));
  const isOver = view.phase === "over";
  const round = view.last_round
    ? `Manche ${view.round} sur ${view.last_round}`
    : "Course de vitesse";
  return h(
    "header.bar",
    {},
    h("img", { src: "/static/imp.svg", alt: "" }),
    h("h1", {}, isOver ? "Partie terminée" : round),
    !isOver &&
      left <= COUNTDOWN_SECONDS &&
      h("span.countdown", { role: "timer" }, `${left}\u00a0s`),
    button(".quiet#menu", "Menu", () => update({ sheet: menu })),
  );
}

function scores({ match: { view }, present }) {
  const chip = (player, seat) => {
    const { name } = player;
    const isAway = !player.bot && !present.includes(name);
    const hasLeft = view.resigned.includes(name);
    const held = view.hands[name].length;
    const note =
      (hasLeft && "a abandonné") ||
      (isAway && "hors ligne") ||
      (held && count(held, "tuile")) ||
      (hasOwnThemes(view) && view.themes[name]) ||
      (view.variants.includes("veto") && count(view.vetoes[name], "veto")) ||
      (player.bot && "robot") ||
      "";
    return h(
      "li",
      {
        flags: { you: name === view.player, away: isAway || hasLeft, ringer: name === view.ringer },
      },
      avatar(player, seat),
      h("span.who", {}, h("b", {}, name), h("small", {}, note)),
      h("span.score", {}, standing(view, name), isSpeed(view) && h("small", {}, `/${view.themes_to_clear}`)),
    );
  };
  return h("ul.scores", { flags: { crowded: view.players.length > 3 } }, view.players.map(chip));
}

function cards(view) {
  const { card, theme, bound } = view;
  const concerns = bound.includes(view.player)
    ? ""
    : ` (${bound.length ? listed(bound) : "personne"})`;
  return h(
    ".cards",
    {},
    theme &&
      h(
        ".theme",
        { flags: { [view.colour]: view.colour } },
        h("small", {}, hasOwnThemes(view) ? "Votre thème" : "Thème"),
        h("strong#theme", {}, theme),
      ),
    card &&
      h(
        "p.constraint",
        { flags: { red: card.is_red, spared: concerns } },
        typeset(card.message),
        concerns,
      ),
  );
}

const waiting = (text) => h("section.panel#waiting", {}, h("p.status", {}, text));

const rung = (view) =>
  h(
    "section.panel#rung",
    {},
    h("img", { src: "/static/bell.svg", alt: "" }),
    h("h2", {}, `${view.ringer} a sonné\u00a0!`),
    h("p.status", {}, "Tout le monde s’arrête."),
  );

function result(view) {
  const last = view.rounds.at(-1);
  if (!last) return null;
  const feat = isSpeed(view) ? "finit un thème" : `marque ${count(last.points, "point")}`;
  const nobody = last.vetoed_by ? `${last.vetoed_by} a mis son veto.` : "La manche est passée.";
  return h(
    ".result#result",
    {},
    h("p", {}, last.player ? `${last.player} ${feat}\u00a0!` : nobody),
    last.word && spelt(last.word),
  );
}

function choosing(view) {
  const pick = (colour, label, level) =>
    button(`.pick.${colour}#${colour}`, [label, h("small", {}, level)], () =>
      send("choose_colour", { colour }),
    );
  const mayPick = view.actions.includes("choose_colour");
  const verb = view.waiting_for.length > 1 ? "choisissent" : "choisit";
  const yours = hasOwnThemes(view)
    ? "Choisissez la couleur de vos thèmes."
    : "À vous de choisir le thème.";
  return h(
    "section.panel#choosing",
    {},
    result(view),
    h("h2.status", {}, mayPick ? yours : `${listed(view.waiting_for)} ${verb} la couleur…`),
    mayPick && h(".row", {}, pick("yellow", "Jaune", "facile"), pick("blue", "Bleu", "plus corsé")),
  );
}

function podium({ match: { view }, you, host }) {
  const merit = ({ name }) => (view.resigned.includes(name) ? -1 : standing(view, name));
  const line = (player) => {
    const words = view.rounds
      .filter((round) => round.player === player.name)
      .map((round) => round.word);
    const kept = !isSpeed(view) && view.vetoes[player.name];
    const notes = view.resigned.includes(player.name)
      ? ["a abandonné"]
      : [...words, kept && `${count(kept, "veto")} en réserve`];
    return h(
      "li",
      { flags: { winner: view.winners.includes(player.name) } },
      avatar(player, view.players.indexOf(player)),
      h("span.who", {}, h("b", {}, player.name), h("small", {}, notes.filter(Boolean).join(", "))),
      h("span.score", {}, standing(view, player.name)),
    );
  };
  return h(
    "section.panel#over",
    {},
    h("h2", {}, `${listed(view.winners)} ${view.winners.length > 1 ? "gagnent" : "gagne"}\u00a0!`),
    h("ol.podium", {}, [...view.players].sort((a, b) => merit(b) - merit(a)).map(line)),
    you !== null && you === host
      ? button(".primary#rematch", "La revanche\u00a0!", () => send("rematch"))
      : host && h("p.status", {}, `${host} peut lancer la revanche.`),
  );
}

const story = (match) =>
  h(
    "section.story",
    {},
    h("h2", {}, "Le fil de la partie"),
    h(
      "ul",
      {},
      [...match.story].reverse().map((line) => h("li", {}, typeset(line))),
    ),
  );

function menu() {
  const { match } = ui.room;
  const setSound = (isOn) =>
    isOn ? localStorage.removeItem("muted") : localStorage.setItem("muted", "yes");
  return h(
    ".stack",
    {},
    rules(),
    toggle("sound", "Entendre la sonnette", !localStorage.muted, setSound),
    isPlaying(match.view) && match.view.phase !== "over"
      ? button("#leave", "Abandonner la partie", () => update({ sheet: confirmLeaving }))
      : h("a.button", { href: "/" }, "Retour à l’accueil"),
    story(match),
  );
}

function confirmLeaving() {
  const resign = () => {
    send("resign");
    update({ sheet: null });
  };
  return h(
    ".stack#leaving",
    {},
    h("h2", {}, "Abandonner pour de bon\u00a0?"),
    h(
      "p",
      {},
      "Vous gardez vos points, mais ne pouvez plus gagner. Pour une pause, fermez simplement la page.",
    ),
    button(".no#resign", "J’abandonne", resign),
  );
}
