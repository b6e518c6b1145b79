// Small readings of the library's view.

import { count, t } from "../ui/lang.js";

export const BELL = new URL("../bell.svg", import.meta.url);

export const isSpeed = (view) => view.themes_to_clear !== null;
export const hasOwnThemes = (view) => isSpeed(view) || view.variants.includes("own-theme");
export const isPlaying = (view) => view.player !== null && !view.resigned.includes(view.player);

export const standing = (view, name) =>
  isSpeed(view) ? `${view.rounds_won[name]}/${view.themes_to_clear}` : view.scores[name];

export const laid = (view) => ({
  tiles: view.grid,
  words: view.rounds.map((round) => round.move).filter(Boolean),
});

export function vetoesKept(view, name) {
  const [kept, bonus] = [view.vetoes[name], view.bonuses[name]];
  const vetoes = t(`${count(kept, "veto")} en réserve`, `${count(kept, "veto", "veto", "vetoes")} kept`);
  const worth = t(`${vetoes} : +${bonus} à la fin`, `${vetoes}: +${bonus} at the end`);
  return view.variants.includes("veto") && (bonus ? worth : vetoes);
}
