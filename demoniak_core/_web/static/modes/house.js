// The house file: what the table has decided, and the file that the command line shares.

import { call, hasServer } from "../desk.js";
import { attempt, button, form, h, live } from "../ui/dom.js";
import { count, sentence, t } from "../ui/lang.js";
import { toggle, wordInput } from "../ui/parts.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { toast } from "../ui/toast.js";
import { exportFile, filePicker, footer, storageWarning } from "./common.js";

const FEW_ENOUGH_TO_READ = 30;
const TITLES = {
  added: () => t("Mots admis", "Words that count"),
  removed: () => t("Mots refusés, avec leurs formes", "Words refused, with their forms"),
  links: (theme) => t(`Liés à « ${theme} »`, `Linked to “${theme}”`),
  allowed: (theme) => t(`Permis pour « ${theme} »`, `Allowed for “${theme}”`),
};
const SETTINGS = {
  refuse_offensive: t("Refuser les insultes et les gros mots", "Refuse slurs and obscenities"),
  names_in_short_cross_words: t(
    "Admettre noms propres et sigles dans les mots croisés de 2 ou 3 lettres",
    "Allow names and acronyms as cross words of 2 or 3 letters",
  ),
};

export default async function mount(root, { signal }) {
  let [house, typed, search, forgotten] = [await call("house.show"), "", "", null];

  async function refresh() {
    const wanted = search;
    const fresh = await call("house.show", { search });
    if (wanted === search) house = fresh;
  }

  async function change(name, parameters) {
    await call(name, parameters);
    forgotten = name === "house.forget" ? parameters.entries : null;
    await refresh();
  }

  async function keep(part) {
    const word = typed.trim();
    if (!word) return document.getElementById("word").focus();
    await change("house.keep", { entries: [{ part, word }] });
    typed = "";
    toast(
      part === "added"
        ? t(`« ${word} » est admis`, `“${word}” counts`)
        : t(`« ${word} » est refusé`, `“${word}” is refused`),
    );
  }

  async function importFile(content, replace) {
    await change("house.import", { content, replace });
    closeSheet();
    toast(t("Fichier importé", "File imported"));
  }

  function offerImport(content) {
    if (!house.exists) return importFile(content, true);
    openSheet(t("Importer ce fichier", "Import this file"), () => [
      h(
        "p",
        {},
        t("Que faire des décisions déjà gardées ici ?", "What of the rulings already kept here?"),
      ),
      !house.damage &&
        button(
          t("Les garder, et ajouter celles du fichier", "Keep them, and add the file’s"),
          () => importFile(content, false),
          { class: "primary", id: "merge" },
        ),
      button(
        t("Les remplacer par le fichier", "Replace them with the file"),
        () => importFile(content, true),
        { class: "no", id: "replace" },
      ),
      button(t("Les exporter d’abord", "Export them first"), () => exportFile("house.export"), {
        class: "quiet",
      }),
    ]);
  }

  const entry = (each) =>
    button([each.word, h("span", {}, " ×")], () => change("house.forget", { entries: [each] }), {
      class: "chip",
      "aria-label": t(`Oublier ${each.word}`, `Forget ${each.word}`),
    });

  function entries() {
    const groups = new Map();
    for (const each of house.entries) {
      const title = TITLES[each.part](each.theme);
      groups.set(title, [...(groups.get(title) ?? []), each]);
    }
    return [...groups].map(([title, listed]) =>
      h(".stack", {}, h("h3", {}, title), h(".chips", {}, listed.map(entry))),
    );
  }

  const decisions = () =>
    h(
      "section.card#decisions",
      {},
      h(
        "h2",
        {},
        house.total
          ? count(house.total, "décision", "ruling")
          : t("Aucune décision", "No ruling yet"),
      ),
      !house.total &&
        h(
          "p.note",
          {},
          t(
            "Quand la table donne tort à l’arbitre, sa décision se garde ici.",
            "When the table overrules the referee, its ruling is kept here.",
          ),
        ),
      house.own_list &&
        h(
          "p.note",
          {},
          t(
            `Une liste de ${house.own_list} mots remplace le dictionnaire.`,
            `A list of ${house.own_list} words replaces the dictionary.`,
          ),
        ),
      (house.total > FEW_ENOUGH_TO_READ || search) &&
        wordInput("search", search, (text) => ((search = text), refresh()), {
          type: "search",
          "aria-label": t("Chercher", "Search"),
          placeholder: t("Chercher", "Search"),
        }),
      h(".stack", {}, entries()),
      house.found > house.entries.length &&
        h(
          "p.note",
          {},
          t(
            `Et ${house.found - house.entries.length} autres, à chercher.`,
            `And ${house.found - house.entries.length} more: search for them.`,
          ),
        ),
      h(
        ".told",
        { "aria-live": "polite" },
        forgotten &&
          h(
            ".row.apart.kept",
            {},
            t(`« ${forgotten[0].word} » est oublié.`, `“${forgotten[0].word}” is forgotten.`),
            button(
              t("Annuler", "Undo"),
              () => change("house.keep", { entries: forgotten, whole: true }),
              { class: "quiet" },
            ),
          ),
      ),
    );

  const adding = () =>
    form(
      ".card",
      () => keep("added"),
      h(
        "label",
        { for: "word" },
        t("Un mot à admettre ou à refuser", "A word to allow or to refuse"),
      ),
      wordInput("word", typed, (text) => (typed = text)),
      h(
        ".row.even",
        {},
        h("button.yes#add", { type: "submit" }, t("Admettre", "Allow")),
        button(t("Refuser", "Refuse"), () => keep("removed"), { class: "no", id: "remove" }),
      ),
    );

  const settings = () =>
    h(
      "section.card",
      {},
      h("h2", {}, t("Réglages", "Settings")),
      Object.entries(SETTINGS).map(([name, label]) =>
        toggle(name, label, house.rules[name], async (isOn) => {
          house.rules[name] = isOn;
          await call("house.rules", { rules: house.rules }).finally(() => attempt(refresh));
        }),
      ),
    );

  const file = () =>
    h(
      "section.card",
      {},
      h("h2", {}, house.file),
      h(
        "p.note",
        {},
        hasServer &&
          t(
            "Tous les appareils reliés à ce serveur partagent ce fichier. ",
            "Every device on this server shares this file. ",
          ),
        t(
          "Exportez-le pour le garder, ou pour l’ouvrir ailleurs.",
          "Export it to keep a copy, or to open it elsewhere.",
        ),
      ),
      h(
        ".row.even",
        {},
        button(t("Exporter", "Export"), () => exportFile("house.export"), { id: "export" }),
        filePicker("import", t("Importer", "Import"), offerImport),
      ),
    );

  const view = () => [
    storageWarning(),
    house.damage
      ? h(".card.warning", { role: "alert" }, sentence(house.damage))
      : [decisions(), adding(), settings()],
    file(),
    footer(),
  ];
  live(root, view, signal);
}
