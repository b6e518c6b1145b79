// A double tap does one thing. Its second half would land on whatever the first brought up.

const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PIXELS = 24;

let last = null;

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function guard(event) {
  if (!event.detail) return; // from the keyboard
  const { timeStamp, clientX, clientY, target } = event;
  const repeats = Boolean(target.closest("[data-repeats]"));
  const isSecond =
    last &&
    (event.detail > 1 || timeStamp - last.timeStamp < DOUBLE_TAP_MS) &&
    Math.hypot(clientX - last.clientX, clientY - last.clientY) < DOUBLE_TAP_PIXELS;
  if (isSecond && !(repeats && last.repeats)) swallow(event);
  else last = target.closest("button, a") && { timeStamp, clientX, clientY, repeats };
}

addEventListener("click", guard, true);
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && swallow(event), true);
