// The seats that this browser holds. A tab keeps its own, so that two players can share a computer.

import { h } from "../ui/dom.js";
import { lang, listed, t } from "../ui/lang.js";
import { recall, remember } from "../ui/store.js";

const [KEPT_SEATS, OFFERED_SEATS] = [20, 3];

const seats = () => recall("seats", []);

export const seatAt = (code) =>
  recall(`seat ${code}`, null, "sessionStorage") ?? seats().find((seat) => seat.code === code);

export function keepSeat(seat) {
  remember(`seat ${seat.code}`, seat, "sessionStorage");
  const others = seats().filter(({ code, name }) => code !== seat.code || name !== seat.name);
  remember("seats", [seat, ...others].slice(0, KEPT_SEATS));
}

/** A refusal is thrown as an Error whose message players can read. */
export async function ask(path, body) {
  let answer;
  try {
    const options = body && { method: "POST", body: JSON.stringify(body) };
    answer = await (await fetch(`${path}?lang=${lang}`, options)).json();
  } catch {
    throw new Error(t("Le serveur ne répond pas.", "The server does not answer."));
  }
  if (answer.error) throw new Error(answer.error);
  return answer;
}

/** A link to each of the last tables that still holds a seat of ours. */
export async function resumable() {
  const link = async (seat) => {
    const { players, is_playing } = await ask(`rooms/${seat.code}`).catch(() => ({ players: [] }));
    const title = is_playing ? t("Reprendre la partie", "Resume the game") : t("Retourner à table", "Back to the table");
    return (
      players.includes(seat.name) &&
      h(
        "a.door.resume",
        { href: `#/table/${seat.code}`, onclick: () => keepSeat(seat) },
        h("span.tile", { "aria-hidden": true }, "↻"),
        h("span", {}, h("b", {}, title), h("small", {}, `${seat.name} · ${seat.code} · ${listed(players)}`)),
      )
    );
  };
  const links = (await Promise.all(seats().slice(0, OFFERED_SEATS).map(link))).filter(Boolean);
  return links.length > 0 && h(".doors", {}, links);
}
