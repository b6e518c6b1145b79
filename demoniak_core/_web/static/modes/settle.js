// Settle a word: a theme once, then as many words as the table argues about.

import { call } from "../desk.js";
import { button, form, h, live, redraw } from "../ui/dom.js";
import { sentence, t } from "../ui/lang.js";
import { wordInput } from "../ui/parts.js";
import { recall, remember } from "../ui/store.js";
import { verdict } from "../ui/verdict.js";
import { footer, lookAt, storageWarning, submitRow } from "./common.js";
import { isDoubtful, themeDoubt, themeHelp } from "./themes.js";

const MOST_RECENT = 12;
const SIGNS = {
  bad: ["✗", "Démonaz"],
  doubtful: ["?", t("douteux", "doubtful")],
  good: ["✓", t("valable", "valid")],
};

export default function mount(root, { signal }) {
  let { theme = null, recent = [] } = recall("settle", {});
  let [typedTheme, typedWord, isAskingTheme] = ["", "", theme === null];
  let [answer, kept, asked] = [null, null, 0];

  function focus(id) {
    redraw();
    document.getElementById(id)?.focus();
  }

  async function setTheme(text) {
    const isMended = !isAskingTheme;
    theme = text.trim() ? await call("settle.theme", { theme: text.trim() }) : null;
    [isAskingTheme, recent] = [false, []];
    remember("settle", { theme, recent });
    if (isMended && answer) return check(answer.word);
    answer = kept = null;
    focus("word");
  }

  async function check(word, justKept = null) {
    if (!word.trim()) return focus("word");
    const turn = ++asked;
    const fresh = await call("settle.check", { word, theme: theme?.text ?? null });
    if (turn !== asked) return;
    [answer, kept] = [{ word, ...fresh }, justKept];
    if (answer.problem) return;
    if (typedWord === word) typedWord = "";
    const mood = !answer.ok ? "bad" : answer.doubts.length ? "doubtful" : "good";
    const others = recent.filter((each) => each.word !== answer.spelling);
    recent = [{ word: answer.spelling, mood }, ...others].slice(0, MOST_RECENT);
    remember("settle", { theme, recent });
  }

  async function keep(entries) {
    const { word } = answer;
    await call("house.keep", { entries });
    await check(word, [...(kept ?? []), ...entries]);
    lookAt("answer");
  }

  async function takeBack() {
    const { word } = answer;
    await call("house.forget", { entries: kept });
    await mend(word);
  }

  async function mend(word) {
    await check(word);
    lookAt("answer");
  }

  const themeForm = () =>
    form(
      ".card",
      () => setTheme(typedTheme),
      h("label", { for: "theme" }, t("Quel est le thème ?", "What is the theme?")),
      submitRow(
        wordInput("theme", typedTheme, (text) => (typedTheme = text), {
          placeholder: t("Sport, La mer…", "In French: Sport, La mer…"),
          autocapitalize: "sentences",
          maxlength: 100,
        }),
        "OK",
      ),
      button(
        t("Sans thème : le mot existe-t-il ?", "No theme: is it a word?"),
        () => setTheme(""),
        {
          class: "quiet",
          id: "no-theme",
        },
      ),
    );

  function changeTheme() {
    [isAskingTheme, typedTheme] = [true, ""];
    focus("theme");
  }

  const themeCard = () =>
    button(
      [
        h("strong", {}, theme?.text ?? t("Sans thème", "No theme")),
        h("small", {}, t("changer de thème", "change the theme")),
      ],
      changeTheme,
      { class: `theme ${theme ? "yellow" : ""}`, id: "change-theme" },
    );

  const wordForm = () =>
    form(
      "",
      () => check(typedWord),
      submitRow(
        wordInput("word", typedWord, (text) => (typedWord = text), {
          "aria-label": t("Le mot", "The word"),
          placeholder: t("Le mot", "The word"),
        }),
        t("Vérifier", "Check"),
      ),
    );

  const ruling = () => [
    answer.rulings.length > 0 && [
      button(
        answer.ok
          ? t("La table dit oui", "The table says yes")
          : t("La table l’accepte quand même", "The table accepts it anyway"),
        () => keep(answer.rulings),
        { id: "overrule" },
      ),
      h(
        "p.note",
        {},
        t(
          "L’arbitre s’en souviendra, dans « Nos décisions ».",
          "The referee will remember, in “Our rulings”.",
        ),
      ),
    ],
    kept &&
      h(
        ".row.apart.kept#kept",
        {},
        t("Décision gardée.", "Ruling kept."),
        button(t("Annuler", "Undo"), takeBack, { class: "quiet", id: "take-back" }),
      ),
  ];

  const earlier = () =>
    recent.length > 1 &&
    h(
      ".chips#recent",
      { role: "group", "aria-label": t("Mots déjà vérifiés", "Words checked so far") },
      recent.map(({ word, mood }) =>
        button([h("b", {}, SIGNS[mood][0]), ` ${word}`], () => mend(word), {
          class: `chip ${mood}`,
          "aria-label": `${word}, ${SIGNS[mood][1]}`,
        }),
      ),
    );

  const options = { id: "verdict", onSuggestion: mend };
  const judged = () =>
    verdict({ ...answer, url: answer.glosses[0]?.url }, options, h(".stack.told", {}, ruling()));
  const unspellable = () =>
    verdict(
      { ...answer, ok: false, lines: [{ kind: "fault", text: sentence(answer.problem) }] },
      options,
    );

  const judging = () => [
    themeCard(),
    h(
      ".told",
      { "aria-live": "polite" },
      theme && isDoubtful(theme) && themeDoubt(theme, setTheme),
    ),
    wordForm(),
    h(
      ".told#answer",
      { "aria-live": "polite", tabindex: -1 },
      answer && (answer.problem ? unspellable() : judged()),
    ),
    theme?.known && themeHelp(theme.text),
    earlier(),
  ];

  live(
    root,
    () => [
      storageWarning(),
      h(".stack.roomy", {}, isAskingTheme ? themeForm() : judging()),
      footer(),
    ],
    signal,
  );
}
