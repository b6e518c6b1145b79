// A word played with the real box. Each answer of the table is previewed; only the last tap counts.

import { button, form, h } from "../ui/dom.js";
import { grid } from "../ui/grid.js";
import { count, t } from "../ui/lang.js";
import { avatar, choice, toggle, wordInput } from "../ui/parts.js";
import { placing } from "../ui/placing.js";
import { confirmed } from "../ui/sheet.js";
import { recall, remember } from "../ui/store.js";
import { verdict } from "../ui/verdict.js";
import { lookAt, submitRow } from "./common.js";

export const playing = (view) =>
  view.players.map(({ name }) => name).filter((name) => !view.resigned.includes(name));
export const gridOf = (view) => ({
  tiles: view.grid,
  words: view.rounds.map(({ move }) => move).filter(Boolean),
});

const placeOf = ({ row, col, direction }) => ({ row, col, direction });

/** `current()` is the game's state, and `send` makes a call about it. */
export function wordPanel(current, send) {
  let [typed, draft, preview, asked] = ["", null, null, 0];
  let wantsGrid = recall("box grid", false);

  const followsGrid = () => {
    const { view } = current();
    return view.follows_grid && (view.grid.length > 0 || wantsGrid) && !draft?.dropsGrid;
  };
  const attemptOf = ({
    word,
    player,
    place,
    leftover,
    meets_card,
    link_is_doubted,
    forWord,
    forPlace,
  }) => ({
    ...{ word, player, place, leftover, meets_card, link_is_doubted },
    overruled: [...forWord, ...forPlace],
  });
  const save = () => remember("box draft", { version: current().version, typed, draft });

  function clear() {
    [typed, draft, preview] = ["", null, null];
    asked++;
  }

  async function amend(change) {
    const turn = ++asked;
    draft = { ...draft, ...change };
    const answer = await send("box.preview", { attempt: attemptOf(draft), placing: followsGrid() });
    if (turn !== asked || !answer.preview) return;
    ({ preview } = answer);
    draft.place = preview.proposal.move && placeOf(preview.proposal.move);
    save();
  }

  async function hear(word) {
    if (!word.trim()) return document.getElementById("word").focus();
    [typed, draft, preview] = [word, null, null];
    await amend({
      word: word.trim(),
      player: null,
      place: null,
      leftover: 0,
      forWord: [],
      forPlace: [],
    });
    lookAt("attempt");
  }

  /** After a reload, or an undo: the word comes back as it was, for the table to correct. */
  async function resume() {
    const saved = recall("box draft");
    const { version, pending } = current();
    if (pending) {
      [typed, wantsGrid] = [pending.word, Boolean(pending.place)];
      await amend({ ...pending, forWord: pending.overruled, forPlace: [] });
    } else if (saved?.version === version) {
      typed = saved.typed;
      if (saved.draft) await amend(saved.draft);
    }
  }

  function type(text) {
    clear();
    typed = text;
    save();
  }

  function startAgain() {
    type("");
    lookAt("word");
  }

  const decide = (decision, doubt) =>
    send("box.play", { attempt: attemptOf(draft), decision, doubt, keep: Boolean(draft.keep) });

  async function overrule() {
    const codes = preview.proposal.ruling.faults.map(({ code }) => code);
    await amend({ [preview.is_hopeless ? "forWord" : "forPlace"]: codes });
    lookAt("attempt");
  }

  async function dropGrid() {
    const warning = t(
      "L’arbitre ne vérifiera plus les places ni les mots croisés de cette partie.",
      "The referee will check no more places or cross words in this game.",
    );
    if (
      await confirmed(
        t("Ne plus suivre la grille ?", "Stop following the grid?"),
        warning,
        t("Ne plus la suivre", "Stop"),
      )
    ) {
      await amend({ dropsGrid: true, place: null, forPlace: [] });
    }
  }

  function board() {
    const { view } = current();
    const moves = preview.places.map(({ move }) => move);
    const isFree = Boolean(draft.isFree) || !moves.length;
    const choose = (place) => amend({ place: placeOf(place), forPlace: [] });
    const places = placing({ word: draft.word, moves, place: draft.place, isFree, choose });
    const { ruling } = preview.proposal;
    const [first, free, snapped] = [
      t("Dans quel sens est-il posé ?", "Which way does it run?"),
      t("Touchez la case de sa première lettre.", "Tap the square of its first letter."),
      t("Choisissez son sens, puis touchez sa place.", "Pick its direction, then tap its place."),
    ];
    return h(
      ".stack#placing",
      { flags: { first: !view.grid.length } },
      h(
        "p.lead.note",
        {},
        !moves.length && t("Ce mot n’a aucune place permise. ", "This word has no legal place. "),
        !view.grid.length ? first : isFree ? free : snapped,
      ),
      grid({
        ...gridOf(view),
        ...places.grid,
        mood: ruling.ok ? "" : "refused",
        faulty: ruling.faults.flatMap(({ squares }) => squares),
      }),
      places.controls,
      view.grid.length > 0 &&
        h(
          ".row.apart",
          {},
          moves.length > 0 &&
            toggle("free", t("Placer librement", "Place freely"), isFree, (isOn) =>
              amend({ isFree: isOn, ...(!isOn && { place: null, forPlace: [] }) }),
            ),
          button(t("Sans grille", "No grid"), dropGrid, { class: "quiet", id: "drop-grid" }),
        ),
    );
  }

  function ruling() {
    const { ruling } = preview.proposal;
    const isOverruled = draft.forWord.length + draft.forPlace.length > 0;
    return verdict(
      {
        ok: ruling.ok,
        lines: preview.lines,
        suggestions: ruling.suggestions,
        url: ruling.ok && preview.glosses[0]?.url,
      },
      { id: "verdict", onSuggestion: hear },
      ruling.can_be_overruled &&
        button(t("La table l’accepte quand même", "The table accepts it anyway"), overrule, {
          id: "overrule",
        }),
      ruling.ok &&
        isOverruled &&
        toggle(
          "keep",
          t(
            "Retenir cette décision pour les prochaines parties",
            "Keep this ruling for later games",
          ),
          Boolean(draft.keep),
          (isOn) => (draft.keep = isOn),
        ),
    );
  }

  function questions() {
    const { view } = current();
    const who = t("Qui l’a joué ?", "Who played it?");
    const step = (sign, label, by) =>
      button(sign, () => amend({ leftover: Math.max(0, draft.leftover + by) }), {
        id: by > 0 ? "more" : "fewer",
        "aria-label": label,
        "data-repeats": true,
      });
    const card = t("La condition de la carte est-elle remplie ?", "Is the card’s condition met?");
    return h(
      ".card#questions",
      {},
      h("h3", {}, who),
      h(
        ".choice.who-played",
        { role: "group", "aria-label": who },
        view.players.map(
          ({ name }, seat) =>
            playing(view).includes(name) &&
            button([avatar({ name }, seat), name], () => amend({ player: name }), {
              id: `by-${seat}`,
              "aria-pressed": name === draft.player,
            }),
        ),
      ),
      !view.themes_to_clear &&
        h(
          ".row.stepper",
          { role: "group", "aria-labelledby": "leftover-title" },
          h("h3#leftover-title", {}, t("Tuiles en trop", "Tiles left over")),
          step("−", t("Une de moins", "One fewer"), -1),
          h("output#leftover", {}, draft.leftover),
          step("+", t("Une de plus", "One more"), 1),
        ),
      preview.asks_card &&
        h(
          ".stack#meets-card",
          {},
          h("h3", {}, card),
          choice(
            card,
            { true: t("Oui", "Yes"), false: t("Non", "No") },
            draft.meets_card,
            (value) => amend({ meets_card: value === "true" }),
          ),
        ),
    );
  }

  function decisions() {
    const { proposal, disputable, vetoer } = preview;
    const { ok, points } = proposal.ruling;
    const name = proposal.player;
    if (!ok)
      return button(
        t(`Noter ce Démonaz : ${name}`, `Record this Démonaz: ${name}`),
        () => decide("demonaz"),
        { class: "no", id: "demonaz" },
      );
    const gain = current().view.themes_to_clear
      ? t("Thème fini", "Theme cleared")
      : count(points, "point");
    return [
      button(t(`${gain} pour ${name}`, `${gain} for ${name}`), () => decide("accept"), {
        class: "primary",
        id: "accept",
      }),
      disputable.length > 0 &&
        h(
          "p.lead.note",
          {},
          t(
            "Si quelqu’un conteste, les autres votent à main levée. À égalité, le mot passe.",
            "If anyone objects, the others vote by a show of hands. A tie keeps the word.",
          ),
        ),
      disputable.map((doubt) =>
        button(
          t(
            `Le vote refuse ${proposal.subjects[doubt]}`,
            `The vote refuses ${proposal.subjects[doubt]}`,
          ),
          () => decide("reject", doubt),
          { class: "no reject" },
        ),
      ),
      vetoer &&
        button(t(`${vetoer} met son veto`, `${vetoer} vetoes it`), () => decide("veto"), {
          class: "no",
          id: "veto",
        }),
      proposal.obvious &&
        button(
          t("Ce lien n’est pas évident", "This link is not obvious"),
          () => amend({ link_is_doubted: true }),
          { class: "quiet", id: "doubt-link" },
        ),
    ];
  }

  /** It holds the place of the last button, so that the page does not grow under a finger. */
  const unanswered = () => h("button.primary", { disabled: true }, t("Valider", "Confirm"));

  function judged() {
    const isPlacing = followsGrid() && !preview.is_hopeless;
    const isAnswered =
      draft.player &&
      draft.player === preview.proposal.player &&
      !(preview.asks_card && draft.meets_card === undefined);
    const isPlaced = !isPlacing || draft.place;
    return h(
      ".stack#attempt",
      { tabindex: -1 },
      isPlacing && board(),
      h(
        ".told",
        { "aria-live": "polite" },
        isPlaced &&
          (preview.needs_player
            ? h(
                "p.card",
                {},
                t("Le verdict dépend du joueur.", "The verdict depends on the player."),
              )
            : ruling()),
      ),
      isPlaced && !preview.is_hopeless && questions(),
      h(
        ".stack.told#decisions",
        {},
        isPlaced && !preview.is_hopeless && (isAnswered ? decisions() : unanswered()),
      ),
      button(
        preview.is_hopeless
          ? t("La manche continue", "The round goes on")
          : t("Un autre mot", "Another word"),
        startAgain,
        {
          class: preview.is_hopeless ? "primary" : "quiet",
          id: "another",
        },
      ),
    );
  }

  function setWantsGrid(isOn) {
    remember("box grid", (wantsGrid = isOn));
    if (preview) return amend({ place: null, forPlace: [] });
  }

  function view() {
    const { follows_grid: mayFollow, grid: laid } = current().view;
    const label = t("Le mot posé", "The word laid");
    return h(
      ".stack#racing",
      {},
      form(
        "",
        () => hear(typed),
        submitRow(
          wordInput("word", typed, type, { "aria-label": label, placeholder: label }),
          t("Vérifier", "Check"),
        ),
      ),
      mayFollow &&
        !laid.length &&
        !preview?.is_hopeless &&
        toggle(
          "follow",
          t("Suivre aussi la grille (mots croisés)", "Follow the grid too (cross words)"),
          wantsGrid,
          setWantsGrid,
        ),
      preview && judged(),
    );
  }

  return { view, clear, resume, isBusy: () => Boolean(preview) };
}
