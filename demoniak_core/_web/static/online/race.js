// Spelling a word, ringing, and choosing its place.

import { button, form, h } from "../ui/dom.js";
import { count, t, typeset } from "../ui/lang.js";
import { toggle, wordInput } from "../ui/parts.js";
import { placing } from "../ui/placing.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { recall } from "../ui/store.js";
import { FACES, facesOf, JOKER, tile } from "../ui/tiles.js";
import { wish } from "./people.js";
import { now, send, setDraft, setLetters, setWord, ui, word } from "./session.js";
import { BELL, isSpeed } from "./view.js";

const MAX_LETTERS = 64;

const countsMarks = (view) => ["colours", "symbols"].includes(view.card?.measure);
const latestView = () => ui.room.table.game;

/** The server's answer about the word, unless more has been typed since. */
const draftOf = ({ draft }) => (draft?.word === word().trim() ? draft : null);

// Leaving the field brings the pool back, which would move the bell from under the finger.
function keepFocus(event) {
  if (event.target.closest("#ring, #pass")) event.preventDefault();
}

export function racing(table) {
  const view = table.game;
  const wait = Math.ceil(table.now + table.wait - now());
  const isHeldBack = table.wait > 0 && wait > 0;
  const cannotRing = isHeldBack || Boolean(draftOf(table)?.problem) || !(word().trim() || view.hand.length);

  function onTap({ row, col }) {
    const laid = view.grid.find((each) => each.row === row && each.col === col);
    if (laid && !isHeldBack) return spell(laid.letter, { isBorrowed: true });
  }

  const bell = [h("img", { src: BELL, alt: "" }), t("Sonner", "Ring")];
  const erase = () => setLetters(ui.draft.letters.slice(0, -1));
  const headStart = t(`Les enfants ont encore ${wait} s d’avance…`, `The children have ${wait} s more…`);
  return {
    board: { onTap },
    panel: h(
      "section.panel#racing",
      { onmousedown: keepFocus },
      h(
        ".row.apart",
        {},
        h("p#outlook", { role: "status" }, isHeldBack ? headStart : outlook(table)),
        wish(table, "pass", t("Passer", "Pass"), { class: "quiet" }),
      ),
      hand(view),
      form(".row", () => send("ring"), wordField(isHeldBack), h("button.bell#ring", { disabled: cannotRing }, bell)),
      !recall("typist") &&
        h(
          "fieldset.pool",
          { disabled: isHeldBack, "aria-label": t("Pioche", "Pool") },
          FACES.map((face) => stack(view, face)),
          button("⌫", erase, { class: "tile erase", "data-repeats": true, "aria-label": t("Effacer une lettre", "Erase a letter") }),
        ),
    ),
  };
}

function outlook({ game: view, draft }) {
  if (!word().trim() || !draft) {
    return view.grid.length
      ? t("Touchez la pioche ou la grille.", "Tap the pool or the grid.")
      : t("Touchez les tuiles, ou écrivez.", "Tap the tiles, or type.");
  }
  if (facesOf(draft.word).length === 1) return t("Continuez…", "Go on…");
  if (draft.problem) return typeset(draft.problem.message);
  const [{ points, breaks_card }] = draft.plans;
  if (breaks_card) return t("Ce mot ne respecte pas la carte rouge.", "This word breaks the red card.");
  if (isSpeed(view)) return t("Ce mot a sa place.", "This word has a place.");
  return t(`${count(points, "point")} si le mot est bon.`, `${count(points, "point")} if the word stands.`);
}

function wordField(disabled) {
  const text = word();
  // A tapped word has no caret to keep its end in sight.
  requestAnimationFrame(() => {
    const field = document.getElementById("word");
    if (field && field !== document.activeElement) field.scrollLeft = field.scrollWidth;
  });
  return wordInput("word", text, setWord, {
    disabled,
    flags: { long: text.length > 10 },
    placeholder: t("Votre mot", "Your word"),
    "aria-label": t("Votre mot", "Your word"),
  });
}

/** The faces that the word asks of the hand. */
const wantedFaces = () => ui.draft.letters.filter((each) => !each.isBorrowed).flatMap(({ text }) => facesOf(text));

function hasSpare(face) {
  const held = [...latestView().hand.map(({ letter }) => letter), ...ui.taking];
  const amount = (faces) => faces.filter((each) => each === face).length;
  return amount(held) > amount(wantedFaces());
}

/** A tile that is taken stays in the hand. Tapping it moves it into the word, or out. */
function hand(view) {
  const wanted = wantedFaces();
  const held = (each) => {
    const isUsed = wanted.includes(each.letter);
    if (isUsed) wanted.splice(wanted.indexOf(each.letter), 1);
    const last = () => ui.draft.letters.findLast(({ text, isBorrowed }) => !isBorrowed && facesOf(text).includes(each.letter));
    return tile(each, {
      action: () => (isUsed ? unspell(last()) : spell(each.letter)),
      hasMarks: countsMarks(view),
      note: !isUsed && t("en trop", "spare"),
      flags: { spare: !isUsed },
    });
  };
  return h(".hand", { role: "group", "aria-label": t("Vos tuiles", "Your tiles") }, view.hand.map(held));
}

/** The pool is drawn as one stack a letter, which fits a phone and never moves under a finger. */
function stack(view, face) {
  const tiles = view.pool.filter(({ letter }) => letter === face);
  return tile(tiles[0] ?? { letter: face }, {
    action: () => (hasSpare(face) ? spell(face) : take(face)),
    left: tiles.length,
    "data-face": face,
    disabled: !tiles.length && !hasSpare(face),
  });
}

async function take(face) {
  const { stage } = ui.room;
  const tiles = latestView().pool.filter(({ letter }) => letter === face);
  const isChoice = countsMarks(latestView()) && tiles.length > 1;
  const chosen = isChoice ? await pickTile(t("Quelle tuile ?", "Which tile?"), tiles, true) : {};
  const letter = chosen && (face === JOKER ? await letterOfJoker() : { text: face.toLowerCase() });
  if (!letter) return;
  append(letter);
  ui.taking.push(face);
  let isTaken = false;
  try {
    isTaken = await send("take", { letters: face, colour: chosen.colour, symbol: chosen.symbol, stage });
  } finally {
    ui.taking.splice(ui.taking.indexOf(face), 1);
    if (!isTaken) unspell(letter);
  }
}

async function spell(face, origin) {
  const letter = face === JOKER ? await letterOfJoker() : { text: face.toLowerCase() };
  if (letter) append({ ...letter, ...origin });
}

const append = (letter) => setLetters([...ui.draft.letters, letter].slice(0, MAX_LETTERS));
const unspell = (letter) => setLetters(ui.draft.letters.filter((each) => each !== letter));

async function letterOfJoker() {
  const options = [..."WXYZ"].map((letter) => ({ letter }));
  const chosen = await pickTile(t("Le joker remplace…", "The joker stands for…"), options, false);
  return chosen && { text: chosen.letter.toLowerCase() };
}

async function pickTile(title, tiles, hasMarks) {
  let chosen = null;
  const option = (each) => {
    const action = () => {
      chosen = each;
      closeSheet();
    };
    return tile(each, { hasMarks, action, "data-repeats": false });
  };
  await openSheet(title, () => h(".options", {}, tiles.map(option)));
  return chosen;
}

export function laying(table) {
  const view = table.game;
  const draft = draftOf(table);
  const plans = draft?.plans ?? [];
  const { isFree, place } = ui.draft;
  const choose = ({ row, col, direction }) => setDraft({ place: { row, col, direction } });
  const moves = plans.map((plan) => plan.move);
  const { move, index, grid, controls } = placing({ word: word().trim(), moves, place, isFree, choose });
  const isAnswered = isFree && JSON.stringify(draft?.place) === JSON.stringify(place);
  const plan = plans[index] ?? (isAnswered ? draft.free_plan : null);
  const worth = plan && !isSpeed(view) ? ` · ${count(plan.points, "point")}` : "";

  function setFree(on) {
    const { row = 0, col = 0, direction = "right" } = move ?? {};
    setDraft({ isFree: on, place: on && move ? { row, col, direction } : null });
  }

  return {
    board: { ...grid, move: word().trim() ? move : null, mood: plan && !plan.breaks_card ? "" : "refused" },
    panel: form(
      ".panel#placing",
      () => plan && send("propose", { move }),
      h("p.status#advice", { role: "status", tabindex: -1, "data-focus": true }, advice(draft, plan, index, grid.places)),
      hand(view),
      wordField(false),
      controls,
      h("button.primary#propose", { disabled: !plan }, t("Poser le mot", "Lay the word") + worth),
      h(
        ".row.apart",
        {},
        toggle("free", t("Placement libre", "Place freely"), isFree, setFree),
        button(t("Renoncer", "Give up"), () => send("withdraw"), { class: "quiet", id: "withdraw" }),
      ),
    ),
  };
}

function advice(draft, plan, index, offered) {
  if (!word().trim()) return t("À vous ! Écrivez votre mot.", "Your turn! Type your word.");
  if (!draft) return "…";
  if (!plan && ui.draft.isFree) return t("Touchez la case de la première lettre.", "Tap the square of the first letter.");
  if (!plan) return typeset(draft.problem.message);
  if (plan.breaks_card) return t("Ici, le mot ne respecte pas la carte rouge.", "Here the word breaks the red card.");
  if (index < 0) return t("L’arbitre refusera cette place, mais la table peut l’accepter.", "The referee will refuse this place, but the table may accept it.");
  const rank = offered.indexOf(plan.move) + 1;
  return offered.length > 1
    ? t(`Touchez une place verte (${rank}/${offered.length}).`, `Tap a green place (${rank}/${offered.length}).`)
    : t("À vous ! Choisissez le sens du mot.", "Your turn! Choose the word’s direction.");
}
