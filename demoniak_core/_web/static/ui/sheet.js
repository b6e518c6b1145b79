// One dialog over the page. It stays open, and is redrawn, whatever happens beneath it.

import { button, h, live } from "./dom.js";
import { t } from "./lang.js";

let current = null;

export function closeSheet() {
  current?.abort();
  current = null;
}

/** `view` returns the content. The promise is kept when the sheet closes. */
export function openSheet(title, view) {
  closeSheet();
  const { signal } = (current = new AbortController());
  const dialog = h("dialog.sheet", {
    "aria-labelledby": "sheet-title",
    onclick: (event) => event.target === dialog && closeSheet(),
    onclose: () => signal.aborted || closeSheet(),
  });
  const close = () => button("×", closeSheet, { class: "icon", "aria-label": t("Fermer", "Close") });
  const card = h(".card");
  live(card, () => [h("header.row.apart", {}, h("h2#sheet-title", {}, title), close()), view()], signal);
  dialog.append(card, h("p.spoken", { role: "alert" }));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    signal.addEventListener("abort", () => {
      dialog.close();
      dialog.remove();
      resolve();
    }),
  );
}

/** Whether the player confirms, by the button that `label` names. */
export async function confirmed(title, text, label) {
  let isConfirmed = false;
  const confirm = () => {
    isConfirmed = true;
    closeSheet();
  };
  await openSheet(title, () => [
    h("p", {}, text),
    h(
      ".row.even",
      {},
      button(t("Annuler", "Cancel"), closeSheet),
      button(label, confirm, { class: "no", id: "confirm" }),
    ),
  ]);
  return isConfirmed;
}
