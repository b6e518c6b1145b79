// How the one-device pages reach Python. The pocket referee replaces this module, and no other.

import { lang, t } from "./ui/lang.js";

const PATIENCE_MS = 30_000;

export const hasServer = true;

/** The desk's answer. A refusal is thrown as an Error whose message players can read. */
export async function call(name, parameters = {}) {
  let answer;
  try {
    const response = await fetch("desk", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ name, arguments: parameters, lang }),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    answer = await response.json();
  } catch {
    throw new Error(t("Le serveur ne répond pas.", "The server does not answer."));
  }
  if ("error" in answer) throw new Error(answer.error);
  return answer.result;
}
