import { hasServer } from "./desk.js";
import { button, h, render } from "./ui/dom.js";
import { lang, setLang, t } from "./ui/lang.js";
import { logo } from "./ui/parts.js";

export const MODES = [
  {
    route: "mot",
    module: "./modes/settle.js",
    sign: "?",
    title: t("Trancher un mot", "Settle a word"),
    about: t("Valable ou Démonaz ? L’arbitre dit pourquoi.", "Valid or Démonaz? Hear why."),
  },
  {
    route: "boite",
    module: "./modes/box.js",
    sign: "▦",
    title: t("Arbitrer la vraie boîte", "Referee the real box"),
    about: t("Vos tuiles sur la table, les points ici.", "Your tiles on the table, the scores here."),
  },
  hasServer && {
    route: "table",
    module: "./online/main.js",
    isBare: true,
    sign: "⇄",
    title: t("Jouer en ligne", "Play online"),
    about: t("De 2 à 8, chacun sur son écran.", "From 2 to 8, each on their own screen."),
  },
  {
    route: "enigme",
    module: "./modes/puzzle.js",
    sign: "★",
    title: t("L’énigme du jour", "The day’s puzzle"),
    about: t("Une grille, un thème : trouvez le meilleur mot.", "A grid, a theme: find the best word."),
  },
  {
    route: "regles",
    module: "./modes/rules.js",
    sign: "§",
    title: t("Les règles", "The rules"),
    about: t("En entier, avec des exemples.", "In full, with examples."),
  },
  { route: "maison", module: "./modes/house.js", title: t("Nos décisions", "Our rulings") },
  { route: "notices", module: "./modes/notices.js", title: t("Sources et licences", "Sources and licences") },
].filter(Boolean);

const door = ({ route, sign, title, about }) =>
  h(
    `a.door#to-${route}`,
    { href: `#/${route}` },
    h("span.tile", { "aria-hidden": true }, sign),
    h("span", {}, h("b", {}, title), h("small", {}, about)),
  );

export async function home(root, { signal }) {
  const other = lang === "fr" ? "en" : "fr";
  const draw = (resume) =>
    render(
      root,
      logo(),
      resume,
      h("nav.doors", {}, MODES.filter((mode) => mode.sign).map(door)),
      h(
        "footer.row.centred",
        {},
        MODES.filter((mode) => !mode.sign).map(({ route, title }) =>
          h(`a.button.quiet#to-${route}`, { href: `#/${route}` }, title),
        ),
        button(t("English", "Français"), () => setLang(other), { class: "quiet", lang: other }),
      ),
    );
  draw(null);
  if (hasServer) {
    const { resumable } = await import("./online/seats.js");
    const tables = await resumable();
    if (!signal.aborted) draw(tables);
  }
}
