// Choosing a word's place by touch, among those that Python found or else anywhere.

import { button, h } from "./dom.js";
import { squaresOf } from "./grid.js";
import { count, t } from "./lang.js";

const WAYS = {
  right: ["→", t("vers la droite", "rightwards")],
  down: ["↓", t("vers le bas", "downwards")],
  left: ["←", t("vers la gauche", "leftwards")],
  up: ["↑", t("vers le haut", "upwards")],
};

/**
 * `moves` are the legal places, best first. `place` is the last one given to `choose`, or null.
 * Returns the `move` to play (null if none), its `index` in `moves` (-1 if it is not there),
 * what to pass to `grid`, and the `controls` to draw under it.
 */
export function placing({ word, moves, place, isFree = false, choose }) {
  const isHere = (each) => ["row", "col", "direction"].every((name) => each[name] === place?.[name]);
  const spot = (isFree ? place : moves.find(isHere)) ?? moves[0];
  const move = spot ? { word, row: spot.row, col: spot.col, direction: spot.direction } : null;
  const index = isFree && place ? moves.findIndex(isHere) : moves.indexOf(spot);
  const direction = move?.direction ?? "right";
  const towards = (way) => moves.filter((each) => each.direction === way);
  const offered = towards(direction);

  function goNear({ row, col }, way) {
    if (isFree) return choose({ row, col, direction: way });
    const gap = (other) => Math.hypot(other.row - row, other.col - col);
    const distance = (each) => Math.min(...squaresOf(each).map(gap));
    const [nearest] = towards(way).sort((a, b) => distance(a) - distance(b) || gap(a) - gap(b));
    if (nearest) choose(nearest);
  }

  const turn = ([way, [sign, label]]) =>
    button([sign, h("small", {}, towards(way).length)], () => goNear(move, way), {
      id: way,
      "aria-pressed": Boolean(move) && way === direction,
      "aria-label": `${label}, ${count(towards(way).length, "place")}`,
      disabled: !move || (!isFree && !towards(way).length),
    });
  const next = () => choose(offered[(offered.indexOf(moves[index]) + 1) % offered.length]);
  return {
    move,
    index,
    grid: {
      move,
      places: offered,
      mood: index < 0 ? "refused" : "",
      onTap: (square) => goNear(square, direction),
    },
    controls: h(
      ".ways",
      { role: "group", "aria-label": t("Place du mot", "The word’s place") },
      Object.entries(WAYS).map(turn),
      button(t("Autre place", "Next place"), next, {
        id: "next",
        "data-repeats": true,
        disabled: offered.length < (index < 0 ? 1 : 2),
      }),
    ),
  };
}
