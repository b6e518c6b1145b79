// After a game: its ranking, its review and its record, which a rematch leaves in place.

import { button, h } from "../ui/dom.js";
import { grid } from "../ui/grid.js";
import { count, listed, t, typeset } from "../ui/lang.js";
import { avatar } from "../ui/parts.js";
import { openSheet } from "../ui/sheet.js";
import { ask } from "./seats.js";
import { send, ui } from "./session.js";
import { standing, vetoesKept } from "./view.js";

const recordOf = (number) => `rooms/${ui.code}/games/${number}`;

const afterwards = (number) =>
  h(
    ".row.even",
    {},
    button(t("Revoir la partie", "Review the game"), () => review(number), { class: "review" }),
    h("a.button.record", { href: recordOf(number), download: "" }, t("Télécharger", "Download")),
  );

export function podium({ table: { game: view }, you, host, number, past }) {
  const line = (name) => {
    const seat = view.players.findIndex((player) => player.name === name);
    const words = view.rounds.filter((round) => round.player === name).map((round) => round.word);
    const notes = view.resigned.includes(name)
      ? [t("a quitté la partie", "left the game")]
      : [...words, view.bonuses[name] > 0 && vetoesKept(view, name)];
    return h(
      "li",
      { flags: { winner: view.winners.includes(name) } },
      avatar(view.players[seat], seat),
      h("span.who", {}, h("b", {}, name), h("small.note", {}, notes.filter(Boolean).join(", "))),
      h("span.score", {}, standing(view, name)),
    );
  };
  const [names, isShared] = [listed(view.winners), view.winners.length > 1];
  return h(
    "section.panel#over",
    {},
    h("h2.status", { tabindex: -1, "data-focus": true }, t(`${names} ${isShared ? "gagnent" : "gagne"} !`, `${names} ${isShared ? "win" : "wins"}!`)),
    h("ol.podium", {}, view.ranking.map(line)),
    past.at(-1)?.number === number && afterwards(number),
    you !== null && you === host
      ? button(t("La revanche !", "Rematch!"), () => send("rematch"), { class: "primary", id: "rematch" })
      : host && h("p.status.note", {}, t(`${host} peut lancer la revanche.`, `${host} can start a rematch.`)),
  );
}

export function pastGames({ past }) {
  const game = ({ number, ranking, winners }) => [
    h("h3", {}, t(`Partie ${number}`, `Game ${number}`)),
    h("p", {}, ranking.map(([name, figure]) => `${winners.includes(name) ? "🏆\u00a0" : ""}${name}\u00a0${figure}`).join(" · ")),
    afterwards(number),
  ];
  return past.length > 0 && h("section.card#past", {}, h("h2", {}, t("Parties jouées", "Games played")), past.toReversed().map(game));
}

async function review(number) {
  const rounds = await ask(`${recordOf(number)}/review`);
  let [index, shown] = [0, null];
  const step = (sign, label, by) =>
    button(sign, () => ([index, shown] = [index + by, null]), {
      "aria-label": label,
      "data-repeats": true,
      disabled: !rounds[index + by],
    });

  function view() {
    if (!rounds.length) return h("p", {}, t("Aucune manche n’a été jouée.", "No round was played."));
    const { round, theme, grid: tiles, best, has_points, message } = rounds[index];
    const plays = [round.move && round, ...best].filter(Boolean);
    const current = shown ?? plays[0];
    const option = (play) =>
      button(
        [play === round ? `${round.player} · ${round.word}` : play.move.word, has_points && h("small", {}, ` ${count(play.points, "point")}`)],
        () => (shown = play),
        { class: "chip", "aria-pressed": play === current },
      );
    return [
      h(
        ".row.apart",
        {},
        step("‹", t("Manche précédente", "Previous round"), -1),
        h("h3.status", {}, `${index + 1}/${rounds.length} · ${theme}`),
        step("›", t("Manche suivante", "Next round"), 1),
      ),
      grid({ id: "review-grid", tiles, move: current?.move }),
      h(".chips", {}, plays.map(option)),
      h("p#review", { "aria-live": "polite" }, typeset(message)),
    ];
  }

  openSheet(t("Ce qu’on pouvait jouer", "What could have been played"), view);
}
