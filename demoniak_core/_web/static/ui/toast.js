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
  clearTimeout(timer);
  timer = setTimeout(hide, 3000 + 50 * message.length);
}
