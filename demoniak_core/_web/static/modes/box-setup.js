// Who plays with the real box, and how. The last table's choices are offered again.

import { call } from "../desk.js";
import { button, form, h, redraw } from "../ui/dom.js";
import { t } from "../ui/lang.js";
import { avatar, choice, toggle, wordInput } from "../ui/parts.js";
import { recall, remember } from "../ui/store.js";

const [FEWEST_SEATS, MOST_SEATS] = [2, 8];
const THEMES = {
  "": [t("Classique", "Classic"), t("Un même thème pour tous.", "One theme for everyone.")],
  "own-theme": [
    t("Chacun son thème", "Own theme"),
    t("Un thème par joueur, à chaque manche.", "A theme for each player, each round."),
  ],
  speed: [
    t("Vitesse", "Speed"),
    t(
      "Pas de points : le premier à finir ses thèmes gagne.",
      "No points: the first to clear their themes wins.",
    ),
  ],
};
const CARDS = {
  "": [t("Aucune", "None"), ""],
  constraints: [
    t("Pour tous", "For all"),
    t(
      "L’arbitre tire une de ses cartes à chaque manche.",
      "The referee draws one of its own cards each round.",
    ),
  ],
  family: [
    t("En famille", "Family"),
    t(
      "Les cartes de l’arbitre ne gênent que les adultes.",
      "The referee’s cards bind the adults only.",
    ),
  ],
};

const nobody = () => ({ name: "", child: false });

export function seatAgain(players) {
  remember("box setup", {
    ...recall("box setup"),
    players: players.map(({ name, child }) => ({ name, child })),
  });
}

/** Returns the form's view. */
export function setupForm() {
  const setup = {
    players: [nobody(), nobody()],
    themes: "",
    cards: "",
    rounds: "",
    ...recall("box setup"),
  };
  const named = () => setup.players.filter(({ name }) => name.trim());
  const hasChild = () => setup.players.some(({ child }) => child);
  const isDuel = () => named().length === 2;

  async function start() {
    const { id } = await call("box.new", {
      players: named(),
      variants: [setup.themes, setup.cards, isDuel() && setup.veto && "veto"].filter(Boolean),
      rounds: setup.rounds === "" ? null : Number(setup.rounds),
      head_start: hasChild() && Boolean(setup.headStart),
    });
    remember("box setup", { ...setup, players: named() });
    location.hash = `#/boite/${id}`;
  }

  function goToSeat(seat) {
    if (seat === setup.players.length && seat < MOST_SEATS) setup.players.push(nobody());
    redraw();
    document.getElementById(`name-${seat}`)?.focus();
  }

  /** Enter moves to the next name, and starts the game only from an empty one. */
  const onEnter = (player, seat) => (event) => {
    if (event.key !== "Enter" || !player.name.trim() || seat + 1 === MOST_SEATS) return;
    event.preventDefault();
    goToSeat(seat + 1);
  };

  function seatOf(player, seat) {
    const label = t(`Joueur ${seat + 1}`, `Player ${seat + 1}`);
    const who = player.name.trim() || label;
    return h(
      "li.row",
      {},
      avatar({ name: player.name.trim() || String(seat + 1) }, seat),
      wordInput(`name-${seat}`, player.name, (text) => (player.name = text), {
        "aria-label": label,
        placeholder: label,
        autocapitalize: "words",
        enterkeyhint: "next",
        maxlength: 60,
        onkeydown: onEnter(player, seat),
      }),
      button(t("Enfant", "Child"), () => (player.child = !player.child), {
        id: `child-${seat}`,
        "aria-pressed": player.child,
        "aria-label": t(`Enfant : ${who}`, `Child: ${who}`),
      }),
      setup.players.length > FEWEST_SEATS &&
        button("×", () => setup.players.splice(seat, 1), {
          class: "icon",
          "aria-label": t(`Retirer ${who}`, `Remove ${who}`),
        }),
    );
  }

  const option = (name, title, options) =>
    h(
      `.stack#${name}`,
      {},
      h("h3", {}, title),
      choice(
        title,
        Object.fromEntries(Object.entries(options).map(([value, [label]]) => [value, label])),
        setup[name],
        (value) => (setup[name] = value),
      ),
      h("p.note", {}, options[setup[name]][1]),
    );

  const summary = () =>
    [
      THEMES[setup.themes][0],
      setup.cards && t("contraintes", "constraints"),
      isDuel() && setup.veto && t("vetos", "vetoes"),
      setup.rounds && `× ${setup.rounds}`,
    ]
      .filter(Boolean)
      .join(", ");

  return () =>
    form(
      ".stack.roomy#setup",
      start,
      h(
        "section.card",
        {},
        h("h2", {}, t("Qui joue ?", "Who is playing?")),
        h("ul.stack.seats", {}, setup.players.map(seatOf)),
        setup.players.length < MOST_SEATS &&
          button(
            t("+ Un joueur de plus", "+ One more player"),
            () => goToSeat(setup.players.length),
            { id: "add-player" },
          ),
        hasChild() &&
          toggle(
            "head-start",
            t("Cinq secondes d’avance pour les enfants", "A five-second head start for children"),
            Boolean(setup.headStart),
            (isOn) => (setup.headStart = isOn),
          ),
      ),
      h(
        "details.card#variants",
        {},
        h("summary", {}, t("Variantes", "Variants"), h("span.note", {}, summary())),
        h(
          ".stack",
          {},
          option("themes", t("Thèmes", "Themes"), THEMES),
          option("cards", t("Contraintes", "Constraints"), CARDS),
          isDuel() &&
            toggle(
              "veto",
              t("Des vetos à la place du vote", "Vetoes instead of the vote"),
              Boolean(setup.veto),
              (isOn) => (setup.veto = isOn),
            ),
          h(
            "label",
            {},
            setup.themes === "speed"
              ? t("Thèmes à finir", "Themes to clear")
              : t("Manches", "Rounds"),
            wordInput("rounds", setup.rounds, (text) => (setup.rounds = text.replace(/\D/g, "")), {
              inputmode: "numeric",
              maxlength: 3,
              placeholder: t("comme dans les règles", "as in the rules"),
            }),
          ),
        ),
      ),
      h("button.primary#start", { type: "submit" }, t("Commencer", "Start")),
    );
}
