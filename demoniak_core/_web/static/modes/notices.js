// Where the words come from, and under which licences.

import { call } from "../desk.js";
import { h, render } from "../ui/dom.js";
import { t } from "../ui/lang.js";
import "./common.js";

export default async function mount(root) {
  const { version, notices } = await call("notices.show");
  render(
    root,
    h(
      "section.card",
      {},
      h("h2", {}, `demoniak-core ${version}`),
      h(
        "p",
        {},
        t(
          "Un arbitre non officiel, sous licence MIT. Ses tuiles, ses thèmes et ses cartes ne sont pas ceux de l’éditeur.",
          "An unofficial referee, under the MIT licence. Its tiles, themes and cards are not the publisher’s.",
        ),
      ),
      h(
        "p",
        {},
        t(
          "Ses mots viennent de données libres. Voici, en anglais, les auteurs et la licence de chaque fichier.",
          "Its words come from open data. Here are each file’s authors and licence.",
        ),
      ),
    ),
    notices.map(({ name, licence, text }) =>
      h(
        "details.card.notice-of-data",
        { lang: "en" },
        h("summary", {}, name, h("span.note", {}, licence)),
        text.split("\n\n").map((paragraph) => h("p.note", {}, paragraph)),
      ),
    ),
  );
}
