// The rules, for players to read. They decide nothing: the tests put each example to the referee.

import { h, render } from "../ui/dom.js";
import { squaresOf } from "../ui/grid.js";
import { t } from "../ui/lang.js";
import { shown } from "../ui/tiles.js";
import { footer } from "./common.js";
import { CHAPTERS } from "./rules-text.js";

const MARKS = {
  good: ["✓", t("Valable", "Valid")],
  doubtful: ["?", t("À voter", "Open to a vote")],
  bad: ["✗", "Démonaz"],
};

function picture(laid, move) {
  const old = laid.flatMap(squaresOf);
  const fresh = squaresOf(move).filter(
    ({ row, col }) => !old.some((each) => each.row === row && each.col === col),
  );
  const [top, left] = ["row", "col"].map((axis) =>
    Math.min(...[...old, ...fresh].map((each) => each[axis])),
  );
  const tile =
    (isFresh) =>
    ({ letter, row, col }) =>
      h(
        "span.tile",
        { flags: { fresh: isFresh }, style: { gridArea: `${row - top + 1} / ${col - left + 1}` } },
        shown(letter),
      );
  return h(".diagram", { "aria-hidden": true }, old.map(tile(false)), fresh.map(tile(true)));
}

function example({ word, theme, laid, move, fault, doubt, text }) {
  const mood = fault ? "bad" : doubt ? "doubtful" : "good";
  return h(
    `li.example.${mood}`,
    {},
    h("b.mark", { role: "img", "aria-label": MARKS[mood][1] }, MARKS[mood][0]),
    h(
      "div",
      {},
      move && picture(laid, move),
      word && [
        h("b", { lang: "fr" }, word),
        theme && t(` pour ${theme}`, ` for ${theme}`),
        t(" : ", ": "),
      ],
      text,
    ),
  );
}

function block(each) {
  if (typeof each === "string") return h("p", {}, each);
  if (each.heading) return h("h3", {}, each.heading);
  if (each.formula) return h("p.formula", {}, each.formula);
  if (each.examples) return h("ul.stack", {}, each.examples.map(example));
  return h(
    each.steps ? "ol.steps" : "ul.points-of-rule",
    {},
    (each.steps ?? each.points).map((text) => h("li", {}, text)),
  );
}

const chapter = ({ title, blocks }, index) =>
  h(
    "details.card.chapter",
    { open: index === 0 },
    h("summary", {}, h("h2", {}, title)),
    h(".stack", {}, blocks.map(block)),
  );

export const rulesContent = () => h(".stack.rulebook#rules", {}, CHAPTERS.map(chapter));

export default function mount(root) {
  render(root, rulesContent(), footer());
}
