// The day's puzzle: one word to lay. This device remembers the day's tries, at each level.

import { call } from "../desk.js";
import { button, form, h, live, redraw } from "../ui/dom.js";
import { grid, squaresOf } from "../ui/grid.js";
import { count, lang, t } from "../ui/lang.js";
import { choice, copy, wordInput } from "../ui/parts.js";
import { closeSheet, confirmed, openSheet } from "../ui/sheet.js";
import { recall, remember } from "../ui/store.js";
import { facesOf, JOKER, tile } from "../ui/tiles.js";
import { chips, verdict } from "../ui/verdict.js";
import { footer, submitRow } from "./common.js";
import { LEVELS } from "./themes.js";

const dayOf = (date) =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");

/** A word that nobody could dispute comes before one that scores more with a doubt. */
const better = (a, b) => a.isDoubted - b.isDoubted || b.points - a.points;

export default async function mount(root, { signal }) {
  const today = new Date();
  const [day, dayName] = [
    dayOf(today),
    today.toLocaleDateString(lang, { day: "numeric", month: "long", year: "numeric" }),
  ];
  let level, puzzle, found, answers, best, answer, shownMove, typed;

  const save = () =>
    remember(`puzzle ${level}`, { day, theme: puzzle.theme, found, isRevealed: Boolean(answers) });

  async function open(chosen) {
    const about = { day, level: chosen };
    const [fresh, saved] = [await call("puzzle.open", about), recall(`puzzle ${chosen}`)];
    const kept = saved?.day === day && saved.theme === fresh.theme ? saved : { found: [] };
    const itsBest =
      kept.found[0] && (await call("puzzle.try", { ...about, word: kept.found[0].word }));
    const itsAnswers = kept.isRevealed && (await call("puzzle.answers", about)).answers;
    [level, puzzle, found, best, answers] = [chosen, fresh, kept.found, itsBest, itsAnswers];
    [answer, shownMove, typed] = [null, null, ""];
    remember("puzzle level", level);
  }

  async function tryWord(word) {
    if (!word.trim()) return document.getElementById("word").focus();
    const asked = puzzle;
    const fresh = await call("puzzle.try", { day, level, word });
    if (asked !== puzzle) return;
    [answer, shownMove] = [fresh, fresh.ok ? fresh.plan.move : null];
    if (typed === word) typed = "";
    if (answer.ok && !answers) {
      const entry = {
        word: answer.word,
        points: answer.points,
        isDoubted: answer.ruling.doubts.length > 0,
      };
      if (!found.some((each) => each.word === entry.word)) found = [...found, entry].sort(better);
      if (found[0].word === entry.word) best = answer;
      save();
    }
    redraw();
    document.getElementById("verdict")?.scrollIntoView({ block: "nearest" });
  }

  async function reveal() {
    const warning = t(
      "Vos prochains mots ne compteront plus aujourd’hui.",
      "Your next words will no longer count today.",
    );
    if (
      !(await confirmed(
        t("Voir les solutions ?", "See the answers?"),
        warning,
        t("Les voir", "See them"),
      ))
    )
      return;
    ({ answers } = await call("puzzle.answers", { day, level }));
    [answer, shownMove] = [null, answers[0].move];
    save();
  }

  function addLetter(face) {
    if (face !== JOKER) return void (typed += face.toLowerCase());
    const pick = (letter) => {
      typed += letter.toLowerCase();
      closeSheet();
    };
    openSheet(t("Le joker remplace…", "The joker stands for…"), () =>
      chips(null, [..."WXYZ"], pick),
    );
  }

  function tapGrid({ row, col }) {
    const laid = puzzle.grid.find((each) => each.row === row && each.col === col);
    if (laid) addLetter(laid.letter);
  }

  /** The word is drawn as laid, since a hovering one would take the view off the whole grid. */
  function board() {
    const moves = shownMove ? [shownMove] : [];
    const tiles = [
      ...moves.flatMap(squaresOf).map((each) => ({ ...each, colour: "orange" })),
      ...puzzle.grid,
    ];
    return grid({ tiles, words: [...puzzle.words, ...moves], onTap: tapGrid });
  }

  function rack() {
    const spelt = facesOf(typed);
    const isUsed = (face) => spelt.includes(face) && spelt.splice(spelt.indexOf(face), 1);
    return h(
      ".rack#rack",
      { role: "group", "aria-label": t("Vos tuiles", "Your tiles") },
      [...puzzle.tiles].map((letter) =>
        tile({ letter }, { action: () => addLetter(letter), flags: { used: isUsed(letter) } }),
      ),
      button("⌫", () => (typed = typed.slice(0, -1)), {
        class: "tile erase",
        "data-repeats": true,
        "aria-label": t("Effacer une lettre", "Erase a letter"),
      }),
    );
  }

  const shareText = () => `${best.share}\n${dayName} · ${LEVELS[level]}`;

  async function share() {
    if (!navigator.share) return copy(shareText());
    await navigator
      .share({ text: shareText() })
      .catch((error) => error.name === "AbortError" || copy(shareText()));
  }

  function show(move) {
    [answer, shownMove] = [null, move];
    document.getElementById("grid").scrollIntoView({ block: "nearest" });
  }

  const scored = (word, points) => [word, " ", h("b.gain", {}, points)];

  const result = () =>
    h(
      "section.card#result",
      {},
      h(
        "h2",
        {},
        best.rank === 1 && !found[0].isDoubted
          ? t("Bravo, c’est le meilleur score !", "Well done, that is the top score!")
          : t("Votre résultat", "Your result"),
      ),
      h("p.shared#shared", {}, shareText()),
      button(
        navigator.share ? t("Partager", "Share") : t("Copier mon résultat", "Copy my result"),
        share,
        { class: "primary", id: "share" },
      ),
      h(
        ".chips#found",
        { role: "group", "aria-label": t("Vos mots", "Your words") },
        found.map(({ word, points, isDoubted }) =>
          button(scored(word + (isDoubted ? "\u00a0?" : ""), points), () => tryWord(word), {
            class: "chip",
          }),
        ),
      ),
    );

  const solutions = () =>
    h(
      "section.card#answers",
      {},
      h("h2", {}, t("Les solutions", "The answers")),
      h(
        ".chips",
        {},
        answers.map(({ move, points }) =>
          button(scored(move.word, points), () => show(move), {
            class: "chip",
            "aria-pressed": move === shownMove,
          }),
        ),
      ),
    );

  const goal = () =>
    t(
      `Trouvez un mot qui se pose ici, même à l’envers. Les tuiles en trop ne coûtent rien. À atteindre : ${count(puzzle.best_points, "point")}.`,
      `Find a word that fits here, even backwards. Spare tiles cost nothing. To reach: ${count(puzzle.best_points, "point")}.`,
    );

  const label = t("Votre mot", "Your word");
  const view = () => [
    h(
      ".boxed.puzzle",
      {},
      h(
        ".stack",
        {},
        h(
          ".theme.yellow#theme",
          {},
          h("small", {}, t("Thème", "Theme")),
          h("strong", {}, puzzle.theme),
        ),
        h("p.lead.note", {}, goal()),
        board(),
      ),
      h(
        ".stack.roomy",
        {},
        rack(),
        form(
          "",
          () => tryWord(typed),
          submitRow(
            wordInput("word", typed, (text) => (typed = text), {
              "aria-label": label,
              placeholder: label,
            }),
            t("Poser", "Lay it"),
          ),
        ),
        h(
          ".told",
          { "aria-live": "polite" },
          answer &&
            verdict(
              { ...answer, suggestions: answer.ruling.suggestions },
              { id: "verdict", onSuggestion: tryWord },
            ),
        ),
        best && result(),
        answers
          ? solutions()
          : button(t("Voir les solutions", "See the answers"), reveal, {
              class: "ghost",
              id: "reveal",
            }),
        h(
          ".stack#levels",
          {},
          h(
            "p.lead.note",
            {},
            t("Une énigme par jour et par niveau", "One puzzle a day at each level"),
          ),
          choice(t("Niveau", "Level"), LEVELS, level, open),
        ),
      ),
    ),
    footer(),
  ];

  await open(recall("puzzle level") in LEVELS ? recall("puzzle level") : "everyday");
  const followTheDate = () => document.hidden || dayOf(new Date()) === day || location.reload();
  document.addEventListener("visibilitychange", followTheDate, { signal });
  root.classList.add("wide");
  live(root, view, signal);
}
