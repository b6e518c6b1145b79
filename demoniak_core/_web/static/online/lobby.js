// Before a game: sitting down, and choosing the rules.

import { button, form, h } from "../ui/dom.js";
import { t } from "../ui/lang.js";
import { bar, choice, toggle } from "../ui/parts.js";
import { pastGames } from "./ending.js";
import { rulesButton } from "./menu.js";
import { invitation, LEVELS, nameFields, onlookers, seatList } from "./people.js";
import { me, send, ui } from "./session.js";

const MODES = {
  "": [t("Classique", "Classic"), t("Le même thème pour tous.", "One theme for everyone.")],
  "own-theme": [t("Chacun son thème", "Own theme"), t("Un thème par joueur.", "A theme for each player.")],
  speed: [
    t("Vitesse", "Speed"),
    t("Pas de points : finissez vos thèmes avant les autres.", "No points: clear your themes before the others."),
  ],
};
const CARDS = {
  "": [t("Aucune", "None"), t("Rien que le thème.", "The theme alone.")],
  constraints: [
    t("Pour tous", "For all"),
    t("Une carte par manche : la rouge oblige, la verte récompense.", "A card a round: red binds, green rewards."),
  ],
  family: [
    t("Pour les adultes", "For adults"),
    t("Toutes les cartes sont rouges, et les enfants y échappent.", "Every card is red, and children are spared."),
  ],
};
const LENGTHS = { 1: "1", 3: "3", 5: "5", "": t("Normale", "Usual") };

export function lobby(room, claims) {
  const isHost = room.you !== null && room.you === room.host;
  const isShort = room.players.length < room.seats[0];
  const start = isShort ? t("Il faut être au moins deux", "It takes two players") : t("Commencer la partie", "Start the game");
  return h(
    "#lobby",
    {},
    bar(t("Avant la partie", "Before the game"), rulesButton()),
    h(
      "main.page",
      {},
      claims,
      h(".column", {}, room.you ? h("section.card#invitation", {}, invitation()) : seatForm(), seats(room, isHost), pastGames(room)),
      h(
        ".column",
        {},
        settings(room, isHost),
        isHost
          ? button(start, () => send("start"), { class: "primary", id: "start", disabled: isShort })
          : room.host && h("p.lead", {}, t(`${room.host} va lancer la partie.`, `${room.host} will start the game.`)),
      ),
    ),
  );
}

const seatForm = () =>
  form(".card#seat", () => send("sit", me), nameFields(), h("button.primary#sit", {}, t("Prendre place", "Take a seat")));

function seats(room, isHost) {
  const [taken, most] = [room.players.length, room.seats[1]];
  const control = ({ name }) =>
    name === room.you
      ? button("×", () => send("stand"), { class: "icon", "aria-label": t("Quitter la table", "Leave the table") })
      : isHost &&
        button("×", () => send("unseat", { name }), { class: "icon", "aria-label": t(`Retirer ${name}`, `Remove ${name}`) });
  const addBot = ([level, label]) => button(label, () => send("add_bot", { level }), { id: `bot-${level}` });
  return h(
    "section.card",
    {},
    h("h2.row.apart", {}, t("À table", "At the table"), h("span.note", {}, `${taken}/${most}`)),
    h("div", { "aria-live": "polite" }, seatList(room, control)),
    onlookers(room),
    isHost &&
      taken < most &&
      h(
        ".choice.bots",
        { role: "group", "aria-label": t("Ajouter un robot", "Add a bot") },
        h("span", {}, t("Un robot ?", "A bot?")),
        Object.entries(LEVELS).map(addBot),
      ),
  );
}

function settings(room, isHost) {
  // Changed here at once, so that the next tap builds on this one.
  const change = (changes) => {
    const { variants, head_start, rounds } = Object.assign(ui.room, changes);
    return send("rules", { variants, head_start, rounds });
  };
  const replace = (old, chosen) =>
    change({ variants: [...room.variants.filter((each) => !old.includes(each)), chosen].filter(Boolean) });
  const variant = (title, options) => {
    const current = room.variants.find((each) => each in options) ?? "";
    const labels = Object.fromEntries(Object.entries(options).map(([key, [label]]) => [key, label]));
    return [
      h("h2", {}, title),
      choice(title, labels, current, (key) => replace(Object.keys(options), key)),
      h("p.note", {}, options[current][1]),
    ];
  };
  const hasVeto = room.variants.includes("veto");
  const length = t("Durée, en manches", "Length, in rounds");
  return h(
    "fieldset.card#settings",
    { disabled: !isHost, "aria-label": t("Règles de la partie", "The game’s rules") },
    variant(t("Partie", "Game"), MODES),
    variant(t("Contraintes", "Constraints"), CARDS),
    h("h2", {}, length),
    choice(length, LENGTHS, room.rounds ?? "", (rounds) => change({ rounds: Number(rounds) || null })),
    toggle("head-start", t("Cinq secondes d’avance pour les enfants", "A five-second head start for children"), room.head_start, (on) =>
      change({ head_start: on }),
    ),
    (hasVeto || room.players.length <= 2) &&
      toggle(
        "veto",
        t(
          "À deux, trois vetos chacun. Un veto gardé vaut deux points à la fin.",
          "For two: three vetoes each. One that is kept is worth two points at the end.",
        ),
        hasVeto,
        (on) => replace(["veto"], on && "veto"),
      ),
  );
}
