// The real box: the saved games at #/boite, a new one at #/boite/+, and each game at its id.

import { call } from "../desk.js";
import { button, h, live } from "../ui/dom.js";
import { lang, sentence, t } from "../ui/lang.js";
import { confirmed } from "../ui/sheet.js";
import { recall } from "../ui/store.js";
import { mountGame } from "./box-game.js";
import { setupForm } from "./box-setup.js";
import { exportFile, filePicker, footer, storageWarning } from "./common.js";

const when = new Intl.DateTimeFormat(lang, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

export default async function mount(root, { path: [id], signal }) {
  if (id && id !== "+") return mountGame(root, id, signal);
  let { games, has_more: hasMore } = id ? { games: [] } : await call("box.list");
  const setup = setupForm();

  async function showMore() {
    const more = await call("box.list", { start: games.length });
    [games, hasMore] = [[...games, ...more.games], more.has_more];
  }

  async function remove({ id, standings = [] }) {
    const warning = t("Elle disparaîtra pour de bon.", "It will be gone for good.");
    if (
      !(await confirmed(
        t("Supprimer cette partie ?", "Delete this game?"),
        [standings.join(" · "), h("br"), warning],
        t("Supprimer", "Delete"),
      ))
    )
      return;
    await call("box.delete", { id });
    games = games.filter((game) => game.id !== id);
  }

  async function importGame(content) {
    location.hash = `#/boite/${(await call("box.import", { content })).id}`;
  }

  const saved = (game) =>
    h(
      "li.card.saved",
      { flags: { over: game.is_over } },
      game.damage
        ? h(
            ".stack",
            {},
            sentence(game.damage),
            button(t("Exporter", "Export"), () => exportFile("box.export", { id: game.id })),
          )
        : h(
            "a",
            { href: `#/boite/${game.id}` },
            h(
              "b",
              {},
              game.is_over ? game.title : t(`Reprendre : ${game.title}`, `Resume: ${game.title}`),
            ),
            h("span", {}, game.standings.join(" · ")),
            h(
              "span.note",
              {},
              when.format(game.time * 1000),
              game.id === recall("box last") && t(", sur cet appareil", ", on this device"),
            ),
          ),
      button("×", () => remove(game), {
        class: "icon",
        "aria-label": t("Supprimer cette partie", "Delete this game"),
      }),
    );

  const view = () => [
    storageWarning(),
    games.length
      ? h("a.button.primary#new", { href: "#/boite/+" }, t("Nouvelle partie", "New game"))
      : setup(),
    games.length > 0 &&
      h(
        "ul.stack#games",
        { "aria-label": t("Parties enregistrées", "Saved games") },
        games.map(saved),
      ),
    hasMore && button(t("Parties plus anciennes", "Older games"), showMore, { class: "ghost" }),
    filePicker("import", t("Importer une partie", "Import a game"), importGame),
    footer(),
  ];
  live(root, view, signal);
}
