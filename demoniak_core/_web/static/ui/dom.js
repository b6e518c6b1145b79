// Screens are functions from state to elements. Strings only ever become text nodes.

import { toast } from "./toast.js";

const SVG_TAGS = new Set(["svg", "g", "rect", "text", "path", "pattern"]);
const isProperty = (name) => /^(on.*|value|checked|model)$/.test(name);
const properties = new WeakMap();

/** h("p.note#id", {flags: {red: isRed}, onclick}, "text"). A false child keeps its place. */
export function h(selector, options, ...children) {
  const [, tag, classes, id] = selector.match(/^([\w-]*)([^#]*)#?(.*)$/);
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag || "div");
  const { flags = {}, class: more, style, ...rest } = { id: id || null, ...options };
  const flagged = Object.keys(flags).filter((name) => flags[name]);
  const names = [...classes.split("."), ...(more || "").split(" "), ...flagged].filter(Boolean);
  if (names.length) element.classList.add(...names);
  Object.assign(element.style, style);
  element.append(...children.flat(Infinity).map(node));
  const own = {};
  for (const [name, value] of Object.entries(rest)) {
    if (isProperty(name)) own[name] = value;
    else if (value != null && (value !== false || name.startsWith("aria-"))) {
      element.setAttribute(name, value);
    }
  }
  properties.set(element, own);
  return Object.assign(element, own);
}

const node = (child) =>
  child instanceof Node ? child : child || child === 0 ? new Text(child) : new Comment();

/** Update in place: replacing an element would lose the tap, focus or typing under way. */
export function render(parent, ...children) {
  const olds = [...parent.childNodes];
  const freshes = children.flat(Infinity).map(node);
  freshes.forEach((fresh, index) => (olds[index] ? patch(olds[index], fresh) : parent.append(fresh)));
  olds.slice(freshes.length).forEach((old) => old.remove());
}

function patch(old, fresh) {
  if (old === fresh) return;
  if (old.nodeName !== fresh.nodeName || old.id !== fresh.id) return old.replaceWith(fresh);
  if (!(old instanceof Element)) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  const own = properties.get(fresh) ?? {};
  if (!("model" in own)) render(old, ...fresh.childNodes);
  for (const name of Object.keys({ ...properties.get(old), ...own })) {
    if (old[name] !== own[name]) old[name] = own[name] ?? null;
  }
  properties.set(old, own);
}

const views = new Set();

/** Draw `view()` in `root` now, and at each `redraw` until `signal` aborts. */
export function live(root, view, signal) {
  if (signal.aborted) return;
  const draw = () => render(root, view());
  views.add(draw);
  signal.addEventListener("abort", () => views.delete(draw));
  draw();
}

/** Buttons and forms do this by themselves, when their action starts and when it ends. */
export function redraw() {
  const focused = document.activeElement;
  views.forEach((draw) => draw());
  // Whoever uses a keyboard or a screen reader must not be sent back to the top of the page.
  if (!focused.isConnected && document.activeElement === document.body) {
    document.querySelector("[data-focus], h1")?.focus({ preventScroll: true });
  }
}

/** Run an action, show its error if it throws, and redraw. */
export async function attempt(action) {
  try {
    const result = action();
    redraw();
    await result;
  } catch (error) {
    if (error.name !== "Error") reportError(error);
    toast(error.message, "bad");
  }
  redraw();
}

const busy = new WeakSet();

const onceAtATime = (action) => async (event) => {
  const control = event.currentTarget;
  event.preventDefault();
  if (busy.has(control)) return;
  if (!control.hasAttribute("data-repeats")) busy.add(control);
  await attempt(() => action(event));
  busy.delete(control);
};

/** It ignores taps while its action is under way, unless it has `data-repeats`. */
export const button = (label, action, options) =>
  h("button", { type: "button", onclick: onceAtATime(action), ...options }, label);

export const form = (selector, action, ...children) =>
  h(`form${selector}`, { onsubmit: onceAtATime(action) }, ...children);

/** For a module's own stylesheet: await useStyles(new URL("box.css", import.meta.url)). */
export const useStyles = (href) =>
  new Promise((onload, onerror) =>
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror })),
  );
