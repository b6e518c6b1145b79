// The shell: the address after # names a mode, whose module is loaded when it is first opened.

import { home, MODES } from "./home.js";
import { h } from "./ui/dom.js";
import { lang, sentence, t } from "./ui/lang.js";
import { bar } from "./ui/parts.js";
import { closeSheet } from "./ui/sheet.js";
import "./ui/taps.js";

let visit;

async function route() {
  const isFirst = !visit;
  visit?.abort();
  const { signal } = (visit = new AbortController());
  const [name, ...path] = location.hash.split("/").slice(1);
  const mode = MODES.find((each) => each.route === name);
  const root = h(mode?.isBare ? "div" : "main.page");
  closeSheet();
  document.title = mode ? `${mode.title} · Demoniak` : "Demoniak";
  document.getElementById("app").replaceChildren(mode && !mode.isBare ? bar(mode.title) : "", root);
  scrollTo(0, 0);
  try {
    const mount = mode ? (await import(mode.module)).default : home;
    if (!signal.aborted) await mount(root, { path, signal });
  } catch (error) {
    root.replaceChildren(
      h("p.card", { role: "alert" }, sentence(error.message)),
      h("button", { onclick: () => location.reload() }, t("Réessayer", "Try again")),
    );
  }
  if (!isFirst && document.activeElement === document.body) {
    document.querySelector("h1")?.focus({ preventScroll: true });
  }
}

// Safari lays its keyboard over the page, instead of shrinking it.
function measureScreen() {
  const height = visualViewport.height * visualViewport.scale;
  document.documentElement.style.setProperty("--screen", `${height}px`);
}

document.documentElement.lang = lang;
visualViewport.addEventListener("resize", measureScreen);
addEventListener("hashchange", route);
route();
