// Each round of a finished game, beside the best plays that it allowed.

import { button, h } from "./dom.js";
import { grid } from "./grid.js";
import { count, t, typeset } from "./lang.js";
import { openSheet } from "./sheet.js";

/** `rounds` is the JSON of `game.review()`. */
export function showReview(rounds) {
  let [index, shown] = [0, null];
  const step = (sign, label, by) =>
    button(sign, () => ([index, shown] = [index + by, null]), {
      "aria-label": label,
      "data-repeats": true,
      disabled: !rounds[index + by],
    });

  function view() {
    if (!rounds.length) return h("p", {}, t("Aucune manche n’a été jouée.", "No round was played."));
    const { round, theme, grid: tiles, follows_grid, best, has_points, message } = rounds[index];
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
        h("h3", {}, `${index + 1}/${rounds.length} · ${theme}`),
        step("›", t("Manche suivante", "Next round"), 1),
      ),
      follows_grid && grid({ id: "review-grid", tiles, move: current?.move }),
      follows_grid && h(".chips", {}, plays.map(option)),
      h("p#review", { "aria-live": "polite" }, typeset(message)),
    ];
  }

  openSheet(t("Ce qu’on pouvait jouer", "What could have been played"), view);
}
