// The referee's ruling with its evidence, and what the table makes of it.

import { button, count, h, listed, typeset } from "./dom.js";
import { grid } from "./grid.js";
import { send, setWord, ui, update } from "./table.js";

/** A button for one of the table's events, which happens once enough people have asked. */
export function wish({ view, wishes }, kind, selector, label) {
  const { by = [], needed } = wishes[kind] ?? {};
  const tally = by.length ? ` (${by.length}/${needed})` : "";
  return (
    view.table_actions.includes(kind) &&
    button(`${selector}#${kind}`, label + tally, () => send(kind), {
      disabled: by.includes(view.player),
      flags: { wanted: by.length },
    })
  );
}

const keyOf = ({ round, proposal }) =>
  JSON.stringify([round, proposal.player, proposal.move, proposal.faults]);
const showsRefusal = (view) =>
  view.phase === "racing" && view.proposal && ui.dismissed !== keyOf(view);
const squaresIn = (remarks) => remarks.flatMap((remark) => remark.squares);

export const refusedWord = (view) =>
  showsRefusal(view)
    ? { word: view.proposal.squares, mood: "refused", faulty: squaresIn(view.proposal.faults) }
    : {};

function evidence(remark, isMine) {
  const suggestion = (word) =>
    isMine ? button(".chip", word, () => setWord(word)) : h("span.chip", {}, word);
  return h(
    "li",
    {},
    typeset(remark.message),
    remark.suggestions.length > 0 &&
      h(".chips", {}, "Peut-être\u00a0:", remark.suggestions.slice(0, 2).map(suggestion)),
  );
}

export function refusal(match) {
  const { view } = match;
  const { proposal } = view;
  if (!view.proposal || view.phase !== "racing") return null;
  if (!showsRefusal(view))
    return button(".quiet#recall", "Revoir le Démonaz", () => update({ dismissed: null }));
  const isMine = proposal.player === view.player;
  const ballots = Object.entries(proposal.votes).map(
    ([name, isFor]) => `${name} ${isFor ? "pour" : "contre"}`,
  );
  const overrule = wish(match, "overrule", "", "Accepter quand même");
  return h(
    "section.card.verdict.bad#demonaz",
    {},
    button(".close", "×", () => update({ dismissed: keyOf(view) }), { "aria-label": "Fermer" }),
    h("h2", {}, "Démonaz\u00a0!", h("span.note", {}, `pour ${proposal.player}`)),
    h(
      "ul",
      {},
      proposal.faults.map((fault) => evidence(fault, isMine)),
    ),
    ballots.length > 0 && h("p.note", {}, `Votes\u00a0: ${ballots.join(", ")}.`),
    overrule ||
      (isMine &&
        proposal.ruling.can_be_overruled &&
        h(
          "p.note",
          {},
          "Les autres peuvent encore l’accepter, jusqu’au prochain coup de sonnette.",
        )),
  );
}

export function judging(match) {
  const { view } = match;
  const { player, theme, ruling, squares, doubts, obvious, overruled } = view.proposal;
  const open = ruling.doubts.filter((doubt) => doubts.includes(doubt.code));
  const notes = [
    obvious && "Le lien avec le thème est évident.",
    overruled.includes("obvious_link") && "Pour la table, le lien n’est pas évident.",
    ruling.overruled.length > 0 && "La table a passé outre au Démonaz.",
    ruling.meets_card && "La carte est respectée.",
    ruling.leftover > 0 && `${count(ruling.leftover, "tuile")} en trop.`,
  ];
  return {
    board: grid(view, { word: squares, faulty: squaresIn(open) }),
    panel: h(
      `section.panel#${view.phase}`,
      {},
      h(
        ".card.verdict",
        { flags: { doubtful: !obvious || open.length } },
        h("p.note", {}, typeset(`${player} propose, pour « ${theme} » :`)),
        h(
          "h2",
          {},
          ruling.word,
          !view.variants.includes("speed") && h("span.points", {}, count(ruling.points, "point")),
        ),
        h(
          "ul",
          {},
          open.map((doubt) => evidence(doubt, false)),
          notes.filter(Boolean).map((note) => h("li", {}, note)),
        ),
      ),
      view.phase === "voting" ? ballot(match) : review(match),
    ),
  };
}

function review(match) {
  const { view } = match;
  const isMine = view.proposal.player === view.player;
  const may = (kind) => view.actions.includes(kind);
  const dispute = (doubt) =>
    button(`#dispute-${doubt}`, `Contester ${match.subjects[doubt]}`, () =>
      send("dispute", { doubt }),
    );
  return h(
    ".stack",
    {},
    wish(match, "accept", ".primary", isMine ? "Continuer" : "D’accord") ||
      h("p.status", {}, "La table examine le mot…"),
    h(
      ".row.wrap",
      {},
      may("dispute") ? view.disputable.map(dispute) : [],
      may("veto") &&
        button("#veto", `Veto (il en reste ${view.vetoes[view.player]})`, () => send("veto")),
      (!isMine || match.wishes.overrule_link) &&
        wish(match, "overrule_link", ".quiet", "Pas si évident\u00a0!"),
      may("withdraw") && button(".quiet#withdraw", "Retirer mon mot", () => send("withdraw")),
    ),
  );
}

function ballot({ view, subjects }) {
  return h(
    ".stack",
    {},
    h("h2.status", {}, `On vote sur ${subjects[view.proposal.disputed]}.`),
    view.actions.includes("vote") &&
      h(
        ".row",
        {},
        button(".yes#for", "Je garde le mot", () => send("vote", { accept: true })),
        button(".no#against", "Je le refuse", () => send("vote", { accept: false })),
      ),
    h("p.note.status", {}, `On attend ${listed(view.waiting_for)}. À égalité, le mot reste.`),
  );
}
