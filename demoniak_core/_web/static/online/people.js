// Who is at the table: names, invitations, onlookers, and seats asked for from another device.

import { button, h, redraw } from "../ui/dom.js";
import { count, listed, t } from "../ui/lang.js";
import { avatar, copy, toggle } from "../ui/parts.js";
import { closeSheet, confirmed } from "../ui/sheet.js";
import { ask } from "./seats.js";
import { me, send, setMe, ui } from "./session.js";

export const LEVELS = { easy: t("facile", "easy"), medium: t("moyen", "medium"), hard: t("fort", "hard") };

const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
let sharedAddress = null;
if (isLocal) {
  ask("address").then(({ address }) => (sharedAddress = address) && redraw(), () => {});
}

export const nameFields = () => [
  h(
    "label",
    {},
    t("Votre prénom", "Your name"),
    h("input#name", {
      value: me.name,
      oninput: (event) => setMe({ name: event.target.value }),
      required: true,
      maxlength: 60,
      autocomplete: "given-name",
    }),
  ),
  toggle("child", t("Je suis un enfant", "I am a child"), me.child, (child) => setMe({ child })),
];

export function invitation() {
  const link = new URL(`t/${ui.code}`, sharedAddress ?? location.href).href;
  const isPrivate = isLocal && !sharedAddress;
  const guest = { href: `#/table/${ui.code}/autre`, target: "_blank", rel: "noopener" };
  return h(
    ".invitation",
    {},
    !isPrivate &&
      h("img", { src: `qr.svg?link=${encodeURIComponent(link)}`, alt: t("Le lien, en code QR", "The link, as a QR code") }),
    h(
      ".stack",
      {},
      h("p", {}, h("span.note", {}, t("Code de la table", "The table’s code")), h("b.code", {}, ui.code)),
      h("p.note#link", {}, link),
      button(t("Copier le lien", "Copy the link"), () => copy(link)),
      isPrivate &&
        h(
          "p.note",
          {},
          t(
            "Ce lien ne marche que sur cet ordinateur. Pour les téléphones, lancez « demoniak web --host 0.0.0.0 ». ",
            "This link works on this computer only. For phones, run “demoniak web --host 0.0.0.0”. ",
          ),
          h("a#guest", guest, t("Un autre joueur dans un nouvel onglet", "Another player in a new tab")),
        ),
    ),
  );
}

export function onlookers({ onlookers: names }) {
  const named = names.filter(Boolean);
  const others = names.length - named.length;
  const all = [...named, others > 0 && count(others, "anonyme", "unnamed onlooker")].filter(Boolean);
  return all.length > 0 && h("p.note#onlookers", {}, t("Dans le public : ", "Watching: "), listed(all));
}

/** `control` gives what stands at the end of a player's line, and `about` more notes. */
export function seatList(room, control, about = () => []) {
  const seat = (player, index) => {
    const { name, child, bot } = player;
    const notes = [
      name === room.you && t("vous", "you"),
      child && t("enfant", "child"),
      bot && t(`robot ${LEVELS[bot]}`, `${LEVELS[bot]} bot`),
      !bot && !room.present.includes(name) && t("hors ligne", "offline"),
      ...about(player),
    ];
    const claim = () =>
      button(t("C’est moi", "That’s me"), () => send("claim", { name, stage: null }).then(closeSheet), {
        class: "claim",
        "aria-label": t(`Je suis ${name}`, `I am ${name}`),
      });
    return h(
      "li",
      {},
      avatar(player, index),
      h("span.who", {}, h("b", {}, name), h("small.note", {}, notes.filter(Boolean).join(", "))),
      room.you ? control(player) : !bot && claim(),
    );
  };
  return h("ul.seats", {}, room.players.map(seat));
}

/** What is asked of this player, or what this onlooker is waiting for. */
export function claims({ claims: asked, claim, was_denied, present }) {
  const answer = (number, grant) => send("answer", { claim: number, grant, stage: null });
  const question = ({ number, name }) =>
    h(
      ".card.asking",
      { id: `claim-${number}` },
      h("p", {}, t(`Un autre appareil demande la place de ${name}.`, `Another device asks for ${name}’s seat.`)),
      h(
        ".row.even",
        {},
        button(t("Refuser", "Refuse"), () => answer(number, false), { class: "deny" }),
        button(t("Autoriser", "Allow"), () => answer(number, true), { class: "yes grant" }),
      ),
    );
  const waiting = present.includes(claim)
    ? t(`Confirmez sur l’autre appareil de ${claim}, ou fermez-y la page.`, `Confirm on ${claim}’s other device, or close the page there.`)
    : t(`Un autre joueur doit confirmer que vous êtes ${claim}.`, `Another player must confirm that you are ${claim}.`);
  const status = claim ? waiting : was_denied && t("La table n’a pas donné cette place.", "The table did not give that seat.");
  return h(".claims", { role: "status" }, asked.slice(0, 1).map(question), status && h("p.card#claiming", {}, status));
}

/** A button for one of the table's events, which happens once enough people have asked. */
export function wish({ wishes, game }, type, label, { player = null, confirm, ...options } = {}) {
  const found = wishes.find((each) => each.type === type && each.player === player);
  if (!found) return null;
  const { by, needed } = found;
  const act = async () => (await (confirm?.() ?? true)) && send(type, player && { player, stage: null });
  return button(by.length ? `${label} (${by.length}/${needed})` : label, act, {
    id: player ? null : type,
    disabled: by.includes(game.player),
    flags: { wanted: by.length },
    ...options,
  });
}

export const removal = (table, player) =>
  wish(table, "remove", t("Retirer", "Remove"), {
    player,
    class: "remove",
    "aria-description": player,
    confirm: () =>
      confirmed(
        t(`Retirer ${player} ?`, `Remove ${player}?`),
        t(
          "La partie continue déjà sans l’attendre. Si la majorité le demande, sa place est perdue jusqu’à la revanche.",
          "The game no longer waits for them. If a majority asks, their seat is lost until the rematch.",
        ),
        t("Retirer", "Remove"),
      ),
  });
