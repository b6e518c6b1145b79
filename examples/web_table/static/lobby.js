// Before the game: opening a room, sitting down and choosing the rules.

import { button, form, h, sentence, typeset } from "./dom.js";
import { code, complain, send, ui, update } from "./table.js";

const MAX_PLAYERS = 8;
const LEVELS = { easy: "facile", medium: "moyen", hard: "fort" };
const MODES = {
  "": ["Classique", "Dix manches, le même thème pour tous."],
  "own-theme": ["Chacun son thème", "Quatre manches, un thème par joueur."],
  speed: ["Vitesse", "Pas de points : il faut finir ses quatre thèmes avant les autres."],
};
const CARDS = {
  "": ["Aucune", "Rien que le thème."],
  constraints: ["Pour tous", "Une carte par manche : la rouge oblige, la verte récompense."],
  family: ["Pour les adultes", "Toutes les cartes sont rouges, et les enfants y échappent."],
};
const RULES = [
  "Trouvez un mot lié au thème. Ni sa famille ni sa traduction ne comptent : ce serait un Démonaz !",
  "Touchez les tuiles ou tapez le mot, puis sonnez avant les autres. L’étoile vaut W, X, Y ou Z.",
  "Posez le mot en croisant ou en touchant la grille, à l’endroit ou à l’envers.",
  "Chaque lettre après la troisième vaut un point. Chaque tuile prise pour rien en coûte un.",
];

export const logo = () =>
  h(
    "header.logo",
    {},
    h("img", { src: "/static/imp.svg", alt: "" }),
    h(
      "h1",
      { "aria-label": "Demoniak" },
      [..."DEMONIAK"].map((face) => h("span.tile", {}, face)),
    ),
  );

export const rules = () =>
  h(
    "section.rules",
    {},
    h("h2", {}, "Comment jouer"),
    h(
      "ol",
      {},
      RULES.map((rule) => h("li", {}, typeset(rule))),
    ),
  );

export const avatar = (player, seat) =>
  h(
    `span.avatar.seat-${seat}`,
    { flags: { bot: player.bot }, "aria-hidden": true },
    [...player.name][0].toUpperCase(),
  );

export const home = () =>
  h(
    "main.page#home",
    {},
    logo(),
    h("p.lead", {}, "Un thème, des lettres, une sonnette. De 2 à 8 joueurs, chacun sur son écran."),
    form(".card", openRoom, nameFields(), h("button.primary#open", {}, "Ouvrir une table")),
    form(
      ".card",
      () => location.assign(`/t/${ui.code.toUpperCase()}`),
      h("label", { for: "code" }, "On vous a donné un code\u00a0?"),
      h(
        ".row",
        {},
        h("input#code", {
          value: ui.code,
          required: true,
          pattern: "[A-Za-z]{6}",
          title: "Six lettres",
          autocomplete: "off",
          oninput: (event) => update({ code: event.target.value.trim() }),
        }),
        h("button", {}, "Rejoindre"),
      ),
    ),
    h(".card", {}, rules()),
  );

async function openRoom() {
  try {
    const answer = await (await fetch("/rooms", { method: "POST" })).json();
    if (answer.error) return complain(sentence(answer.error));
    sessionStorage[`seat ${answer.code}`] = JSON.stringify({ name: ui.name, child: ui.isChild });
    location.assign(`/t/${answer.code}`);
  } catch {
    complain("Le serveur ne répond pas.");
  }
}

function nameFields() {
  const oninput = (event) => update({ name: (localStorage.name = event.target.value) });
  return [
    h(
      "label",
      {},
      "Votre prénom",
      h("input#name", { value: ui.name, oninput, required: true, maxlength: 20 }),
    ),
    toggle("child", "Je suis un enfant", ui.isChild, (isChild) => update({ isChild })),
  ];
}

export function lobby(room) {
  const isHost = room.you !== null && room.you === room.host;
  return h(
    "main.page.wide#lobby",
    {},
    logo(),
    h(".column", {}, room.you ? invitation() : seatForm(), seats(room, isHost)),
    h(
      ".column",
      {},
      settings(room, isHost),
      isHost &&
        button(
          ".primary#start",
          room.players.length < 2 ? "Il faut être au moins deux" : "Commencer la partie",
          () => send("start"),
          { disabled: room.players.length < 2 },
        ),
      !isHost && room.host && h("p.lead", {}, `${room.host} va lancer la partie.`),
      button(".quiet", "Comment jouer\u00a0?", () => update({ sheet: rules })),
    ),
  );
}

const seatForm = () =>
  form(
    ".card#seat",
    () => send("sit", { name: ui.name, child: ui.isChild }),
    nameFields(),
    h("button.primary#sit", {}, "Prendre place"),
  );

function invitation() {
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return h(
    "section.card#invitation",
    {},
    h("h2", {}, "Invitez les autres", h("span.code", {}, code)),
    h(
      ".row",
      {},
      h("input#link", {
        value: location.href.split("#")[0],
        readonly: true,
        "aria-label": "Lien de la table",
      }),
      button("", ui.isCopied ? "Copié\u00a0!" : "Copier", copyLink),
    ),
    isLocal &&
      h(
        "p.note",
        {},
        "Ce lien ne marche que sur cet ordinateur. Pour les téléphones, lancez le serveur avec ",
        h("code", {}, "--host"),
        " et son adresse sur votre réseau. Pour essayer\u00a0: ",
        h(
          "a#guest",
          { href: "#autre", target: "_blank", rel: "noopener" },
          "un autre joueur dans un nouvel onglet",
        ),
        ".",
      ),
  );
}

function copyLink() {
  document.getElementById("link").select();
  // navigator.clipboard needs HTTPS, which a home network does not have.
  update({ isCopied: document.execCommand("copy") });
}

function seats(room, isHost) {
  const seat = (player, index) => {
    const isYou = player.name === room.you;
    const notes = [
      isYou && "vous",
      player.child && "enfant",
      player.bot && `robot ${LEVELS[player.bot]}`,
      !player.bot && !room.present.includes(player.name) && "hors ligne",
    ];
    return h(
      "li",
      {},
      avatar(player, index),
      h("b", {}, player.name),
      h("span.note", {}, notes.filter(Boolean).join(", ")),
      (isYou || isHost) &&
        button(
          ".close",
          "×",
          () => (isYou ? send("stand") : send("remove", { name: player.name })),
          { "aria-label": isYou ? "Quitter la table" : `Retirer ${player.name}` },
        ),
    );
  };
  return h(
    "section.card",
    {},
    h("h2", {}, "À table", h("span.note", {}, `${room.players.length} sur ${MAX_PLAYERS}`)),
    h("ul.seats", {}, room.players.map(seat)),
    isHost &&
      room.players.length < MAX_PLAYERS &&
      h(
        ".row.bots",
        {},
        h("span", {}, "Un robot\u00a0?"),
        Object.entries(LEVELS).map(([level, label]) =>
          button(`#bot-${level}`, label, () => send("add_bot", { level })),
        ),
      ),
  );
}

function settings(room, isHost) {
  // Changed here at once, so that a second tap builds on the first.
  const change = (changes) => {
    update({ room: { ...ui.room, ...changes } });
    send("rules", { variants: ui.room.variants, head_start: ui.room.head_start });
  };
  const replace = (old, chosen) =>
    change({
      variants: [...room.variants.filter((each) => !old.includes(each)), chosen].filter(Boolean),
    });
  const choice = (title, options) => {
    const current = room.variants.find((each) => each in options) ?? "";
    return h(
      ".choice",
      { role: "group", "aria-label": title },
      h("h2", {}, title),
      h(
        ".row",
        {},
        Object.entries(options).map(([key, [label]]) =>
          button("", label, () => replace(Object.keys(options), key), {
            "aria-pressed": String(key === current),
          }),
        ),
      ),
      h("p.note", {}, typeset(options[current][1])),
    );
  };
  const hasVeto = room.variants.includes("veto");
  return h(
    "fieldset.card",
    { disabled: !isHost },
    choice("Partie", MODES),
    choice("Contraintes", CARDS),
    toggle("head-start", "Cinq secondes d’avance pour les enfants", room.head_start, (on) =>
      change({ head_start: on }),
    ),
    (hasVeto || room.players.length <= 2) &&
      toggle("veto", "Trois vetos chacun (à deux seulement)", hasVeto, (on) =>
        replace(["veto"], on && "veto"),
      ),
  );
}

export const toggle = (id, label, checked, set) =>
  h(
    "label.toggle",
    {},
    h(`input#${id}`, { type: "checkbox", checked, onchange: (event) => set(event.target.checked) }),
    label,
  );
