// The referee's ruling with its evidence, and what the table makes of it.

import { button, h } from "../ui/dom.js";
import { count, listed, t, typeset } from "../ui/lang.js";
import { chips, lineList } from "../ui/verdict.js";
import { wish } from "./people.js";
import { now, send, setWord, ui } from "./session.js";
import { hasOwnThemes, isSpeed, vetoesKept } from "./view.js";

const READING_SECONDS = 8;

const isFresh = (step) => step && now() < step.event.time + READING_SECONDS;
const isRefused = (view) => view.phase === "racing" && view.proposal;
const keyOf = ({ round, proposal }) => JSON.stringify([round, proposal.player, proposal.move, proposal.faults]);
const squaresIn = (findings) => findings.flatMap((finding) => finding.squares);

/** A refused word leaves the grid, unless it is needed for a moment to show a faulty crossing. */
export function refusedWord({ game: view }) {
  const faulty = isRefused(view) && ui.dismissed !== keyOf(view) ? squaresIn(view.proposal.faults) : [];
  return faulty.length && isFresh(ui.notice) ? { move: view.proposal.move, mood: "refused", faulty } : {};
}

/** The last Démonaz until the next bell, or else what came of the last vote or round. */
export function notice(table) {
  const view = table.game;
  if (isRefused(view)) return demonaz(table);
  // With personal themes, no colour is picked between rounds.
  const tellsResult = view.phase === "choosing" || (view.phase === "racing" && hasOwnThemes(view));
  const lines = ui.notice?.lines.filter(({ kind }) => kind === "vote" || (kind === "result" && tellsResult)) ?? [];
  const isShown = view.phase === "choosing" || (view.phase !== "proposing" && isFresh(ui.notice));
  return isShown && lines.length > 0 && h(".card#result", {}, lineList(lines));
}

function demonaz(table) {
  const view = table.game;
  const { player, theme, ruling, votes, faults } = view.proposal;
  const hasMovedOn = ui.editedAt > (ui.notice?.event.time ?? 0) + READING_SECONDS;
  if (hasMovedOn || ui.dismissed === keyOf(view)) {
    const recall = () => Object.assign(ui, { dismissed: null, editedAt: 0 });
    return button(t("Revoir le Démonaz", "See the Démonaz again"), recall, { class: "quiet", id: "recall" });
  }
  const isMine = player === view.player;
  const told = ruling.ok ? faults.map(({ message }) => ({ kind: "fault", text: message })) : ruling.lines;
  const ballots = Object.entries(votes).map(([name, isFor]) => `${name} ${isFor ? t("pour", "for") : t("contre", "against")}`);
  return h(
    "section.card.verdict.bad#demonaz",
    {},
    button("×", () => (ui.dismissed = keyOf(view)), { class: "icon", "aria-label": t("Fermer", "Close") }),
    h("h2", {}, t("Démonaz ! ", "Démonaz! "), h("span.note", {}, [player, hasOwnThemes(view) && ` · ${theme}`])),
    lineList(told.filter(({ kind }) => kind === "fault")),
    chips(t("Peut-être :", "Perhaps:"), ruling.suggestions.slice(0, 2), isMine && setWord),
    ballots.length > 0 && h("p.note", {}, `${ballots.join(", ")}.`),
    wish(table, "overrule", t("Accepter quand même", "Accept it anyway")) ||
      (isMine &&
        ruling.can_be_overruled &&
        view.players.some(({ name, bot }) => !bot && name !== player) &&
        h("p.note", {}, t("Les autres peuvent l’accepter, jusqu’à la prochaine sonnette.", "The others may accept it, until the next bell."))),
  );
}

export function judging(table) {
  const view = table.game;
  const { player, theme, ruling, move, doubts, obvious, overruled } = view.proposal;
  const open = ruling.doubts.filter((doubt) => doubts.includes(doubt.code));
  const line = (kind, isTrue, text) => isTrue && { kind, text };
  const lines = [
    ...open.map(({ message }) => ({ kind: "doubt", text: message })),
    line("link", obvious, t("Le lien avec le thème est évident.", "The link with the theme is obvious.")),
    line("doubt", overruled.includes("obvious_link"), t("Pour la table, le lien n’est pas évident.", "To the table, the link is not obvious.")),
    line("overruled", ruling.overruled.length > 0, t("La table a passé outre au Démonaz.", "The table overruled the Démonaz.")),
    line("link", ruling.meets_card, t("La carte est respectée.", "The card is met.")),
    line("event", ruling.leftover > 0, t(`${count(ruling.leftover, "tuile")} en trop.`, `${count(ruling.leftover, "tile")} left over.`)),
  ];
  return {
    board: { move, faulty: squaresIn(open) },
    panel: h(
      `section.panel#${view.phase}`,
      {},
      h(
        ".card.verdict",
        { flags: { doubtful: !obvious || open.length } },
        h("p.note", {}, t(`${player} propose, pour « ${theme} » :`, `${player} proposes, for “${theme}”:`)),
        h(
          "h2.row.apart",
          { tabindex: -1, "data-focus": true },
          typeset(ruling.word),
          !isSpeed(view) && h("span.points", {}, count(ruling.points, "point")),
        ),
        lineList(lines.filter(Boolean)),
      ),
      view.phase === "voting" ? ballot(view) : objections(table),
    ),
  };
}

function objections(table) {
  const view = table.game;
  const isMine = view.proposal.player === view.player;
  const isQuestioned = table.wishes.some(({ type, by }) => type === "overrule_link" && by.length);
  const may = (kind) => view.actions.includes(kind);
  const dispute = (doubt) =>
    button(`${t("Contester", "Dispute")} ${view.proposal.subjects[doubt]}`, () => send("dispute", { doubt }), {
      id: `dispute-${doubt}`,
    });
  return [
    wish(table, "accept", isMine ? t("Continuer", "Go on") : t("D’accord", "Agreed"), { class: "primary" }) ||
      h("p.status", {}, t("La table examine le mot…", "The table is looking at the word…")),
    h(
      ".row.wrap",
      {},
      may("dispute") && view.disputable.map(dispute),
      may("veto") && button(["Veto", h("small", {}, vetoesKept(view, view.player))], () => send("veto"), { id: "veto" }),
      (!isMine || isQuestioned) && wish(table, "overrule_link", t("Pas si évident !", "Not so obvious!"), { class: "quiet" }),
      may("withdraw") && button(t("Retirer mon mot", "Withdraw my word"), () => send("withdraw"), { class: "quiet", id: "withdraw" }),
    ),
  ];
}

function ballot(view) {
  const [subject, names] = [view.proposal.subjects[view.proposal.disputed], listed(view.waiting_for)];
  return [
    h("h2.status", {}, t(`On vote sur ${subject}.`, `The vote is on ${subject}.`)),
    view.actions.includes("vote") &&
      h(
        ".row.even",
        {},
        button(t("Je garde le mot", "Keep the word"), () => send("vote", { accept: true }), { class: "yes", id: "for" }),
        button(t("Je le refuse", "Refuse it"), () => send("vote", { accept: false }), { class: "no", id: "against" }),
      ),
    h("p.note.status", {}, t(`On attend ${names}. À égalité, le mot reste.`, `Waiting for ${names}. A tie keeps the word.`)),
  ];
}
