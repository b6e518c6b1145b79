// Spelling a word, ringing, and choosing its place.

import { button, count, form, h, sentence, typeset } from "./dom.js";
import { grid, squaresOf, STEPS } from "./grid.js";
import { toggle } from "./lobby.js";
import { now, send, setWord, ui, update } from "./table.js";
import { countsMarks, FACES, facesOf, JOKER, lettersOf, tile } from "./tiles.js";
import { refusedWord, wish } from "./verdict.js";

const ARROWS = {
  right: ["→", "vers la droite"],
  down: ["↓", "vers le bas"],
  left: ["←", "vers la gauche"],
  up: ["↑", "vers le haut"],
};

/** The server's answer about the word, unless more has been typed since. */
const draftOf = ({ draft }) => (draft?.word === ui.word.trim() ? draft : null);

export function racing(match) {
  const { view } = match;
  const wait = Math.ceil(view.start_time - now());
  const onTap = ({ row, col }) => {
    const laid = view.grid.find((each) => each.row === row && each.col === col);
    if (laid) append(laid.letter);
  };
  const cannotRing = wait > 0 || (!ui.word.trim() && !view.hand.length);
  const ring = () => {
    document.activeElement.blur(); // a phone's keyboard would hide the grid
    send("ring");
  };
  return {
    board: grid(view, { ...refusedWord(view), onTap }),
    panel: h(
      "section.panel#racing",
      {},
      h(
        ".row.status",
        {},
        h(
          "p#outlook",
          {},
          wait > 0 ? `Les autres ont encore ${wait}\u00a0s d’avance…` : outlook(match),
        ),
        wish(match, "pass", ".quiet", "Passer"),
      ),
      hand(view),
      form(
        ".row",
        ring,
        wordField(view),
        h(
          "button.bell#ring",
          { disabled: cannotRing },
          h("img", { src: "/static/bell.svg", alt: "" }),
          "Sonner",
        ),
      ),
      h(
        "fieldset.pool",
        { disabled: wait > 0, "aria-label": "Pioche" },
        FACES.map((face) => stack(view, face)),
        button(".tile.erase", "⌫", () => setWord(ui.word.slice(0, -1)), {
          "aria-label": "Effacer une lettre",
        }),
      ),
    ),
  };
}

function outlook(match) {
  const { view, draft } = match;
  if (!ui.word.trim() || !draft) {
    return view.grid.length ? "Touchez la pioche ou la grille." : "Touchez les tuiles, ou écrivez.";
  }
  const [plan] = draft.plans;
  if (draft.problem) return typeset(sentence(draft.problem));
  if (facesOf(draft.word).length < 2) return "Continuez…";
  if (view.refused.includes(lettersOf(draft.word).join(""))) return "Il vous faut un autre mot.";
  if (!plan) return "Pas de place, ou pas de tuiles, pour ce mot.";
  if (plan.breaks_card) return "Ce mot ne respecte pas la carte rouge.";
  return view.variants.includes("speed")
    ? "Ce mot a sa place."
    : `${count(plan.points, "point")} si le mot est bon.`;
}

const wordField = (view) =>
  h("input#word", {
    value: ui.word,
    oninput: (event) => setWord(event.target.value),
    maxlength: 64,
    placeholder: `Thème : ${view.theme}`,
    "aria-label": "Votre mot",
    enterkeyhint: "go",
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
  });

/** A tile that is taken stays in the hand. Tapping it moves it into the word, or out. */
function hand(view) {
  const wanted = facesOf(ui.word);
  const held = (each) => {
    const isUsed = wanted.includes(each.letter);
    if (isUsed) wanted.splice(wanted.indexOf(each.letter), 1);
    const onclick = () => (isUsed ? remove(each.letter) : append(each.letter));
    return tile(each, { onclick, hasMarks: countsMarks(view), flags: { spare: !isUsed } });
  };
  return h(
    ".hand",
    { role: "group", "aria-label": "Vos tuiles" },
    view.hand.map(held),
    !view.hand.length && h("span.note", {}, "Une tuile prise ne se repose pas."),
  );
}

/** The pool is drawn as one stack a letter, which fits a phone and never moves under a finger. */
function stack(view, letter) {
  const tiles = view.pool.filter((each) => each.letter === letter);
  const take = (marks) => {
    send("take", { letters: letter, ...marks });
    append(letter);
  };
  const choose = () => {
    const options = ui.room.match.view.pool.filter((each) => each.letter === letter);
    return h(
      ".options",
      {},
      h("h2", {}, "Quelle tuile\u00a0?"),
      options.map(({ colour, symbol }) =>
        tile(
          { letter, colour, symbol },
          { hasMarks: true, onclick: () => take({ colour, symbol }) },
        ),
      ),
    );
  };
  const onclick = () =>
    countsMarks(view) && tiles.length > 1 ? update({ sheet: choose }) : take();
  return tile(tiles[0] ?? { letter }, { onclick, left: tiles.length, disabled: !tiles.length });
}

function append(face) {
  const add = (letter) => {
    ui.sheet = null;
    setWord(ui.word + letter.toLowerCase());
  };
  const choose = () =>
    h(
      ".options",
      {},
      h("h2", {}, "Le joker remplace…"),
      [..."WXYZ"].map((letter) => tile({ letter }, { onclick: () => add(letter) })),
    );
  if (face === JOKER) update({ sheet: choose });
  else add(face);
}

function remove(face) {
  const letters = [...ui.word];
  const index = letters.findLastIndex((letter) => facesOf(letter).includes(face));
  setWord(letters.filter((_, other) => other !== index).join(""));
}

export function placing(match) {
  const { view } = match;
  const draft = draftOf(match);
  const plans = draft?.plans ?? [];
  const isFree = ui.isFree || (draft !== null && !plans.length);
  const { row, col, direction } = ui.place ??
    plans[0]?.move ?? { row: 0, col: 0, direction: "right" };
  const move = { word: ui.word.trim(), row, col, direction };
  const towards = (way) => plans.filter((plan) => plan.move.direction === way);
  const offered = towards(direction);
  const plan = offered.find((each) => each.move.row === row && each.move.col === col);
  const goNear = (square, way) => {
    const gap = (other) => Math.hypot(other.row - square.row, other.col - square.col);
    const distance = (each) => Math.min(...each.squares.map(gap));
    const [nearest] = towards(way).sort(
      (a, b) => distance(a) - distance(b) || gap(a.move) - gap(b.move),
    );
    update({ place: isFree ? { ...square, direction: way } : nearest?.move });
  };
  const turn = (way) =>
    button(
      `.arrow#${way}`,
      [ARROWS[way][0], h("small", {}, count(towards(way).length, "place"))],
      () => goNear({ row, col }, way),
      {
        "aria-pressed": String(way === direction),
        "aria-label": ARROWS[way][1],
        disabled: !isFree && !towards(way).length,
      },
    );
  const next = () => update({ place: offered[(offered.indexOf(plan) + 1) % offered.length].move });
  const points =
    plan && !view.variants.includes("speed") ? ` pour ${count(plan.points, "point")}` : "";
  return {
    board: grid(view, {
      word: draft ? squaresOf(move) : [],
      mood: plan && !plan.breaks_card ? "" : "refused",
      places: offered.map((each) => each.squares),
      smallest: isFree ? 28 : 10,
      onTap: (square) => goNear(square, direction),
    }),
    panel: form(
      ".panel#placing",
      () => send("propose", { move }),
      h("p.status", {}, advice(draft, plan, offered)),
      h(
        ".row",
        {},
        wordField(view),
        button("#next", "Autre place", next, { disabled: offered.length < 2 }),
      ),
      h(".row", {}, Object.keys(STEPS).map(turn)),
      h(
        "button.primary#propose",
        { disabled: !draft || Boolean(draft.problem) },
        `Poser le mot${points}`,
      ),
      h(
        ".row.apart",
        {},
        toggle("free", "Placement libre", isFree, (on) =>
          update({ isFree: on, place: on ? move : null }),
        ),
        button(".quiet#withdraw", "Renoncer", () => send("withdraw")),
      ),
    ),
  };
}

function advice(draft, plan, offered) {
  if (!ui.word.trim()) return "À vous\u00a0! Écrivez votre mot.";
  if (!draft) return "…";
  if (draft.problem) return typeset(sentence(draft.problem));
  if (!draft.plans.length) return "Avec vos tuiles, l’arbitre ne voit aucune place pour ce mot.";
  if (!plan) return "Touchez la case de la première lettre. L’arbitre refusera cette place.";
  if (plan.breaks_card) return "Ici, le mot ne respecte pas la carte rouge.";
  return offered.length > 1
    ? "À vous\u00a0! Touchez une place verte."
    : "À vous\u00a0! Choisissez le sens du mot.";
}
