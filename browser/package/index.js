import { start } from "./start.js";

export class DemoniakError extends Error {
  name = "DemoniakError";

  constructor({ message, ...details }) {
    super(message);
    Object.assign(this, details);
  }
}

let starting;

export async function load({ lang = "fr" } = {}) {
  starting ??= start();
  const python = await starting.catch((error) => ((starting = undefined), Promise.reject(error)));
  const { Session } = python.pyimport("demoniak_bridge");

  function open(opening, settings) {
    const session = Session();
    const call = (name, options = {}) => {
      const { result, error } = JSON.parse(session.call(name, JSON.stringify(options), lang));
      if (error) throw new DemoniakError(error);
      return result;
    };
    call(opening, settings);
    return call;
  }

  const referee = (call) => ({
    checkWord: (word, options) => call("check_word", { ...options, word }),
    check: (grid, move, options) => call("check", { ...options, grid, move }),
    play: (grid, move, options) => call("play", { ...options, grid, move }),
    placements: (grid, word, options) => call("placements", { ...options, grid, word }),
    hints: (grid, options) => call("hints", { ...options, grid }),
  });
  const game = (call) => ({
    apply: (event, sender) => call("apply", { ...sender, event }),
    view: (player) => call("view", { player }),
    plans: (player, word) => call("plans", { player, word }),
    hints: (player, options) => call("game_hints", { ...options, player }),
    events: (player, { move }) => call("events", { player, move }),
    botEvent: () => call("bot_event"),
    record: () => call("record"),
  });
  return {
    referee: (options) => referee(open("open_house", options)),
    newGame: (players, options) => game(open("new_game", { ...options, players })),
    loadGame: (record) => game(open("load_game", { record })),
  };
}
