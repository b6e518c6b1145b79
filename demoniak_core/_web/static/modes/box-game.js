// One game with the real box: the scores, the theme, then the word.

import { call } from "../desk.js";
import { attempt, button, form, h, live } from "../ui/dom.js";
import { grid } from "../ui/grid.js";
import { count, listed, t } from "../ui/lang.js";
import { avatar, wordInput } from "../ui/parts.js";
import { showReview } from "../ui/review.js";
import { closeSheet, confirmed, openSheet } from "../ui/sheet.js";
import { remember } from "../ui/store.js";
import { toast } from "../ui/toast.js";
import { lineList } from "../ui/verdict.js";
import { seatAgain } from "./box-setup.js";
import { gridOf, playing, wordPanel } from "./box-word.js";
import { exportFile, footer, lookAt, storageWarning, submitRow } from "./common.js";
import { rulesContent } from "./rules.js";
import { themeDoubt, themeHelp } from "./themes.js";

const FIELDS = { choosing: "theme", racing: "word" };

export async function mountGame(root, id, signal) {
  let state = await call("box.open", { id });
  let [typedTheme, doubtedTheme] = ["", null];
  const word = wordPanel(() => state, send);
  remember("box last", id);

  function moveOn(fresh) {
    [state, typedTheme, doubtedTheme] = [fresh, "", null];
    word.clear();
    closeSheet();
    // With a real keyboard, typing goes straight on. A phone's would hide the scores.
    const isPhone = matchMedia("(pointer: coarse)").matches;
    lookAt((!isPhone && FIELDS[state.view.phase]) || "title");
    scrollTo(0, 0);
  }

  async function send(name, parameters) {
    const answer = await call(name, { id, version: state.version, ...parameters });
    if (signal.aborted || !answer.state) return answer;
    if (answer.stale && answer.state.version === state.version) return answer;
    if (answer.stale)
      toast(
        t(
          "La partie a avancé ailleurs : la voici à jour",
          "The game has moved on elsewhere: here it is",
        ),
        "bad",
      );
    moveOn(answer.state);
    return answer;
  }

  async function catchUp() {
    const seen = state;
    const fresh = await call("box.open", { id });
    if (seen === state && fresh.version !== state.version) moveOn(fresh);
  }

  async function announce(theme, insists = false) {
    if (!theme.trim()) return document.getElementById("theme").focus();
    doubtedTheme = (await send("box.announce", { theme, insists })).theme ?? null;
    if (doubtedTheme) lookAt("theme-doubt");
  }

  const act = (action, player) => send("box.act", { action, player });
  const hasOwnThemes = () =>
    state.view.variants.some((variant) => ["own-theme", "speed"].includes(variant));

  function scores() {
    const { view } = state;
    const seats = view.players.map((player, seat) => ({ ...player, seat }));
    const isOver = view.phase === "over";
    const order = isOver
      ? view.ranking.map((name) => seats.find((each) => each.name === name))
      : seats;
    const note = (name) =>
      view.resigned.includes(name)
        ? t("abandon", "resigned")
        : view.variants.includes("veto") &&
          count(view.vetoes[name], "veto", "veto", "vetoes") +
            (view.bonuses[name] ? ` (+${view.bonuses[name]})` : "");
    return h(
      "ol.standings#scores",
      { "aria-label": "Scores", flags: { final: isOver } },
      order.map(({ name, seat }) =>
        h(
          "li",
          { flags: { winner: view.winners.includes(name), gone: view.resigned.includes(name) } },
          avatar({ name }, seat),
          h("span.name", {}, name, note(name) && h("small", {}, note(name))),
          h(
            "b",
            {},
            view.themes_to_clear
              ? `${view.rounds_won[name]}/${view.themes_to_clear}`
              : view.scores[name],
          ),
        ),
      ),
    );
  }

  function themes() {
    const { view, card, leads } = state;
    const own = Object.entries(view.themes).filter(
      ([name, theme]) => theme && playing(view).includes(name),
    );
    const ahead = Object.keys(leads).filter((name) => leads[name] > 0);
    const showHelp = (theme) => openSheet(theme, () => themeHelp(theme));
    return h(
      ".stack.told#themes",
      {},
      hasOwnThemes()
        ? own.length > 0 &&
            h(
              ".own-themes",
              {},
              own.map(([name, theme]) =>
                button([h("small", {}, name), h("b", {}, theme)], () => showHelp(theme), {
                  class: "yellow",
                }),
              ),
            )
        : view.theme &&
            h(
              ".theme.yellow",
              {},
              h("small", {}, t("Thème", "Theme")),
              h("strong", {}, view.theme),
            ),
      card && h("p.constraint", { flags: { red: view.card.is_red } }, card),
      view.phase === "racing" &&
        ahead.length > 0 &&
        h(
          "p.lead",
          {},
          t("De l’avance pour ", "A head start for "),
          listed(ahead.map((name) => `${name} (${leads[name]}\u00a0s)`)),
        ),
    );
  }

  function themeForm() {
    const [name] = state.view.waiting_for;
    const draw = (colour, label, level) =>
      button([label, h("small", {}, level)], () => send("box.draw", { colour }), {
        class: `draw ${colour}`,
        id: colour,
      });
    return h(
      ".stack#choosing",
      {},
      form(
        ".card",
        () => announce(typedTheme),
        h(
          "label",
          { for: "theme" },
          hasOwnThemes()
            ? t(`${name}, quel est ton thème ?`, `${name}, what is your theme?`)
            : t(
                `${name} choisit la couleur. Quel est le thème ?`,
                `${name} picks the colour. What is the theme?`,
              ),
        ),
        submitRow(
          wordInput("theme", typedTheme, (text) => ([typedTheme, doubtedTheme] = [text, null]), {
            placeholder: t("Celui de la carte", "As on the card"),
            autocapitalize: "sentences",
            maxlength: 100,
          }),
          "OK",
        ),
        doubtedTheme &&
          themeDoubt(
            doubtedTheme,
            (theme) => announce(theme, true),
            button(
              t(`Garder « ${doubtedTheme.text} »`, `Keep “${doubtedTheme.text}”`),
              () => announce(doubtedTheme.text, true),
              { class: "quiet", id: "insist" },
            ),
          ),
        h("p.note", {}, t("Ou laissez l’arbitre en tirer un :", "Or let the referee draw one:")),
        h(
          ".row.even",
          {},
          draw("yellow", t("Jaune", "Yellow"), t("facile", "easy")),
          draw("blue", t("Bleu", "Blue"), t("difficile", "advanced")),
        ),
      ),
    );
  }

  function rematch() {
    seatAgain(state.view.players);
    location.hash = "#/boite/+";
  }

  const ending = () =>
    h(
      ".row.wrap#over",
      {},
      button(t("Rejouer", "Play again"), rematch, { class: "primary", id: "again" }),
      button(
        t("Revoir la partie", "Review the game"),
        async () => showReview((await call("box.review", { id })).rounds),
        { id: "see-review" },
      ),
      button(t("Exporter la partie", "Export the game"), () => exportFile("box.export", { id })),
    );

  function pastRound({ theme, player, word, points, overruled, vetoed_by: vetoer }, index) {
    const outcome = vetoer ? t(`veto de ${vetoer}`, `vetoed by ${vetoer}`) : t("passée", "passed");
    const how = overruled.length > 0 && t(", décision de la table", ", by the table’s ruling");
    return h(
      "li",
      {},
      h("span.note", {}, index + 1),
      h(
        "span",
        {},
        h("b", {}, word ?? "—"),
        h("small.note", {}, theme && `${theme} · `, player ?? outcome, how),
      ),
      player && !state.view.themes_to_clear && h("b.gain", {}, `+${points}`),
    );
  }

  async function leave(action, title, text, label, player) {
    if (await confirmed(title, text, label)) await act(action, player);
  }

  const showMenu = () =>
    openSheet(t("La partie", "The game"), () => [
      button(
        t("Lire les règles", "Read the rules"),
        () => void openSheet(t("Les règles", "The rules"), rulesContent),
      ),
      button(t("Exporter la partie", "Export the game"), () => exportFile("box.export", { id }), {
        id: "export",
      }),
      h("a.button", { href: "#/boite" }, t("Les autres parties", "Other games")),
      state.view.phase !== "over" && [
        button(
          t("Finir : la pioche est épuisée", "End: the pool is spent"),
          () =>
            leave(
              "finish",
              t("Finir la partie ?", "End the game?"),
              t("Les points sont comptés tels quels.", "The scores stand as they are."),
              t("Finir", "End"),
            ),
          { id: "finish" },
        ),
        h("h3", {}, t("Quelqu’un quitte la table ?", "Is someone leaving?")),
        h(
          ".chips#leaving",
          {},
          playing(state.view).map((name) =>
            button(
              name,
              () =>
                leave(
                  "resign",
                  t(`${name} abandonne ?`, `Is ${name} resigning?`),
                  t(
                    "Ses points restent, mais sans victoire possible.",
                    "They keep their points, and cannot win.",
                  ),
                  t("Abandonner", "Resign"),
                  name,
                ),
              { class: "chip" },
            ),
          ),
        ),
      ],
    ]);

  function page() {
    const { view, title, latest } = state;
    const [isRacing, isOver] = [view.phase === "racing", view.phase === "over"];
    const results = latest.filter(({ kind }) => kind === "result");
    const news = results.length ? results : latest.filter(({ kind }) => kind === "fault").slice(-1);
    return [
      storageWarning(id),
      h(
        ".boxed",
        {},
        h(
          ".stack.aside",
          {},
          h(
            ".row",
            {},
            h("h2#title", { tabindex: -1 }, title),
            button(t("↶ Annuler", "↶ Undo"), undo, {
              class: "ghost",
              id: "undo",
              disabled: !latest.length,
            }),
            button("⋯", () => void showMenu(), {
              class: "ghost",
              id: "menu",
              "aria-label": t("Menu de la partie", "Game menu"),
            }),
          ),
          scores(),
          h(
            ".told",
            { "aria-live": "polite" },
            news.length > 0 && !word.isBusy() && h(".news#news", {}, lineList(news)),
          ),
          !isOver && themes(),
        ),
        h(
          ".stack.roomy",
          {},
          isOver ? ending() : isRacing ? word.view() : themeForm(),
          isRacing &&
            !word.isBusy() &&
            h(
              ".stack",
              {},
              view.theme && themeHelp(view.theme),
              button(t("Personne ne trouve : passer", "Nobody can: pass"), () => act("pass"), {
                class: "quiet",
                id: "pass",
              }),
            ),
          view.follows_grid && view.grid.length > 0 && !word.isBusy() && grid(gridOf(view)),
          view.rounds.length > 0 &&
            !word.isBusy() &&
            h(
              "ol.card.rounds#rounds",
              { "aria-label": t("Manches jouées", "Rounds played") },
              view.rounds.map(pastRound),
            ),
        ),
      ),
      footer(),
    ];
  }

  async function undo() {
    const [{ text }] = state.latest;
    if ((await act("undo")).stale) return;
    toast(t(`Annulé : ${text}`, `Undone: ${text}`));
    await word.resume();
  }

  root.classList.add("wide");
  document.addEventListener("visibilitychange", () => document.hidden || attempt(catchUp), {
    signal,
  });
  live(root, page, signal);
  await attempt(word.resume);
}
