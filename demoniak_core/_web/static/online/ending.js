// After a game: its ranking, its review and its record, which a rematch leaves in place.

import { button, h } from "../ui/dom.js";
import { listed, t } from "../ui/lang.js";
import { avatar } from "../ui/parts.js";
import { showReview } from "../ui/review.js";
import { ask } from "./seats.js";
import { send, ui } from "./session.js";
import { standing, vetoesKept } from "./view.js";

const recordOf = (number) => `rooms/${ui.code}/games/${number}`;

const afterwards = (number) =>
  h(
    ".row.even",
    {},
    button(t("Revoir la partie", "Review the game"), async () => showReview(await ask(`${recordOf(number)}/review`)), { class: "review" }),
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
