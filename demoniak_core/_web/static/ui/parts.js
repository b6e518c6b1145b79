// Small pieces that several modes draw.

import { attempt, button, h } from "./dom.js";
import { t } from "./lang.js";
import { toast } from "./toast.js";

export const logo = () =>
  h(
    "header.logo",
    {},
    h("img", { src: new URL("../imp.svg", import.meta.url), alt: "" }),
    h(
      "h1",
      { "aria-label": "Demoniak", tabindex: -1 },
      [..."DEMONIAK"].map((face) => h("span.tile", { "aria-hidden": true }, face)),
    ),
  );

export const bar = (title, ...more) =>
  h(
    "header.bar",
    {},
    h("a.button.icon", { href: "#/", "aria-label": t("Accueil", "Home") }, "‹"),
    h("h1", { tabindex: -1 }, title),
    more,
  );

/** A field for a word of the game, which a phone must neither correct nor complete. */
export const wordInput = (id, value, set, options) =>
  h(`input#${id}`, {
    value,
    oninput: (event) => attempt(() => set(event.target.value)),
    maxlength: 64,
    enterkeyhint: "go",
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    ...options,
  });

export const toggle = (id, label, checked, set) =>
  h(
    "label.toggle",
    {},
    h(`input#${id}`, {
      type: "checkbox",
      checked,
      onchange: (event) => attempt(() => set(event.target.checked)),
    }),
    label,
  );

/** One of a few. `options` maps each value to its label. */
export const choice = (label, options, current, set) =>
  h(
    ".choice",
    { role: "group", "aria-label": label },
    Object.entries(options).map(([value, text]) =>
      button(text, () => set(value), { "aria-pressed": value === String(current) }),
    ),
  );

export const avatar = ({ name, bot }, seat) =>
  h(
    `span.avatar.seat-${seat}`,
    { flags: { bot }, "aria-hidden": true },
    [...name][0].toUpperCase(),
  );

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** navigator.clipboard needs HTTPS, which a home network does not have. */
export function copy(text) {
  const [focused, field] = [document.activeElement, h("textarea.spoken", { value: text, readonly: true })];
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  focused.focus();
  if (!isCopied) throw new Error(t("Ce navigateur refuse de copier.", "This browser will not copy."));
  toast(t("Copié !", "Copied!"));
}
