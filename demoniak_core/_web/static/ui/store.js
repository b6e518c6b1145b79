// What a page remembers by itself. Nothing here is precious, so refused storage is no error.

export function recall(key, otherwise = null, storage = "localStorage") {
  try {
    return JSON.parse(window[storage].getItem(`demoniak ${key}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Null forgets. */
export function remember(key, value, storage = "localStorage") {
  try {
    if (value === null) window[storage].removeItem(`demoniak ${key}`);
    else window[storage].setItem(`demoniak ${key}`, JSON.stringify(value));
  } catch {}
}
