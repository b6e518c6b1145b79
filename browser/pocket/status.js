// The strip that tells of the download, of an update, or of what the browser refuses.

import { button, h, render } from "./ui/dom.js";
import { t } from "./ui/lang.js";

const READING_MS = 5_000;

const NEWS = {
  ready: t("Prêt : l’arbitre marche maintenant sans réseau.", "Ready: the referee now works offline."),
  updated: t("Une nouvelle version est prête.", "A new version is ready."),
  withdrawn: t("Une nouvelle version vient de paraître.", "A new version has just come out."),
  broken: t(
    "L’arbitre n’a pas pu démarrer. Il lui faut un navigateur récent.",
    "The referee could not start. It needs a recent browser.",
  ),
  unstored: isSecureContext
    ? t(
        "Le stockage est plein ou refusé : l’arbitre marche, mais ne peut pas s’installer pour servir sans réseau.",
        "Storage is full or refused: the referee works, but cannot be installed for use offline.",
      )
    : t(
        "Sans adresse en https, l’arbitre marche, mais ne peut pas s’installer pour servir sans réseau.",
        "Without an https address the referee works, but cannot be installed for use offline.",
      ),
};

const strip = h("aside#pocket", { role: "status" });
document.body.prepend(strip);

export function showProgress({ share, total, isStalled }) {
  const size = Math.round(total / 1e6);
  const text = isStalled
    ? t("Réseau interrompu : le téléchargement reprendra tout seul.", "No network: the download will resume by itself.")
    : t(`L’arbitre se télécharge, une seule fois (${size} Mo).`, `Downloading the referee, just once (${size} MB).`);
  strip.dataset.state = isStalled ? "stalled" : "loading";
  render(strip, h("label", {}, text, h("progress", { value: share })));
}

export function showState(state) {
  const close = () => strip.dataset.state === state && render(strip);
  const canReload = ["updated", "withdrawn", "broken"].includes(state);
  strip.dataset.state = state;
  if (!NEWS[state]) return close();
  render(
    strip,
    h("span", {}, NEWS[state]),
    canReload && button(t("Recharger", "Reload"), () => location.reload()),
    button(t("Fermer", "Close"), close, { class: "quiet" }),
  );
  if (state === "ready") setTimeout(close, READING_MS);
}
