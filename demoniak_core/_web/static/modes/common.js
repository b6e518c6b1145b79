// What the one-device modes share: their styles, their files, and the links at their foot.

import { call } from "../desk.js";
import { attempt, button, h, redraw, useStyles } from "../ui/dom.js";
import { t } from "../ui/lang.js";
import { download } from "../ui/parts.js";

const MOST_FILE_BYTES = 10 * 2 ** 20;

let isSaved = true;
addEventListener("desk-storage", ({ detail }) => {
  isSaved = detail.saved;
  redraw();
});

await useStyles(new URL("modes.css", import.meta.url));

export async function exportFile(name, parameters) {
  const { file, text } = await call(name, parameters);
  download(file, text);
}

/** `game` is the id of the game in play, if there is one. */
export const storageWarning = (game) =>
  !isSaved &&
  h(
    ".card.warning#unsaved",
    { role: "alert" },
    h("h2", {}, t("Rien n’est enregistré", "Nothing is being saved")),
    t(
      "La mémoire de ce navigateur est pleine ou refusée. Vous pouvez continuer, mais exportez vos fichiers avant de fermer la page.",
      "This browser’s storage is full or refused. You can go on, but export your files before you close the page.",
    ),
    h(
      ".row.wrap",
      {},
      game &&
        button(t("Exporter la partie", "Export the game"), () =>
          exportFile("box.export", { id: game }),
        ),
      button(t("Exporter nos décisions", "Export our rulings"), () => exportFile("house.export")),
    ),
  );

/** `open` gets the file's bytes in base 64: Python works out their encoding. */
export function filePicker(id, label, open) {
  const onchange = ({ target }) =>
    attempt(async () => {
      const [file] = target.files;
      target.value = "";
      if (file) await open(await base64Of(file));
    });
  return h("label.button.picker", {}, label, h(`input#${id}`, { type: "file", onchange }));
}

function base64Of(file) {
  if (file.size > MOST_FILE_BYTES) {
    throw new Error(
      t("Ce fichier est trop gros : 10 Mio au plus.", "This file is too large: 10 MiB at most."),
    );
  }
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(";base64,")[1] ?? "");
    reader.onerror = () =>
      reject(new Error(t("Ce fichier est illisible.", "This file cannot be read.")));
    reader.readAsDataURL(file);
  });
}

/** A field and its button, on one line. */
export const submitRow = (field, label, options) =>
  h(".row", {}, field, h("button.primary", { type: "submit", ...options }, label));

/** Where reading goes on, for a screen reader too. It closes the on-screen keyboard. */
export function lookAt(id) {
  redraw();
  const element = document.getElementById(id);
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: "nearest" });
}

export const footer = () =>
  h(
    "footer.row.centred.links",
    {},
    h("a", { href: "#/regles" }, t("Règles", "Rules")),
    h("a", { href: "#/maison" }, t("Nos décisions", "Our rulings")),
    h("a", { href: "#/notices" }, t("Sources", "Sources")),
  );
