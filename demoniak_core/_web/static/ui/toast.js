import { sentence } from "./lang.js";

let timer;

/** A passing message, above everything. `mood` is "bad" or "good". */
export function toast(message, mood = "good") {
  const element = document.getElementById("toast");
  const hide = () => element.matches(":popover-open") && element.hidePopover();
  hide();
  element.className = mood;
  element.showPopover();
  element.textContent = sentence(message);
  // A screen reader hears nothing from outside an open sheet.
  document.querySelector("dialog[open] > [role=alert]")?.replaceChildren(element.textContent);
  clearTimeout(timer);
  timer = setTimeout(hide, 3000 + 50 * message.length);
}
