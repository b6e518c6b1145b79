// Screens are functions from state to elements. Strings only ever become text nodes.

const SVG_TAGS = new Set(["svg", "g", "rect", "text", "pattern"]);
const HANDLERS = ["onclick", "oninput", "onchange", "onsubmit"];

/** h("button.primary#start", {onclick}, "Jouer"). A false child keeps its place, as a comment. */
export function h(selector, properties, ...children) {
  const [, tag, classes, id] = selector.match(/^(\w*)([^#]*)#?(.*)$/);
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag || "div");
  const { flags = {}, ...attributes } = { id: id || null, ...properties };
  const names = [...classes.split("."), ...Object.keys(flags).filter((name) => flags[name])];
  element.classList.add(...names.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (HANDLERS.includes(name) || name === "value" || name === "checked") element[name] = value;
    else if (name === "style") Object.assign(element.style, value);
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...children.flat().map((child) => (child || child === 0 ? child : new Comment())));
  return element;
}

/** Update in place: replacing an element would lose the tap or the typing that is under way. */
export function patch(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.id !== fresh.id) return old.replaceWith(fresh);
  if (!(old instanceof Element)) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  for (const name of [...HANDLERS, "value", "checked"]) {
    if (old[name] !== fresh[name]) old[name] = fresh[name];
  }
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  freshes.forEach((child, index) => (olds[index] ? patch(olds[index], child) : old.append(child)));
  olds.slice(freshes.length).forEach((child) => child.remove());
}

export const button = (selector, label, onclick, properties) =>
  h(`button${selector}`, { type: "button", onclick, ...properties }, label);

export function form(selector, action, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    action();
  };
  return h(`form${selector}`, { onsubmit }, ...children);
}

export const count = (number, noun) => `${number}\u00a0${noun}${number > 1 ? "s" : ""}`;
export const listed = (names) => new Intl.ListFormat("fr").format(names);
export const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

/** No line may start with a closing guillemet or a colon. */
export const typeset = (text) => text.replace(/ ([»:;!?])/g, "\u00a0$1").replace(/« /g, "«\u00a0");
