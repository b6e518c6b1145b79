import type * as Schema from "./schema.js";

export type { Schema };
export type Event = Schema.Event;
export type Grid = Schema.GridDocument;
export type Move = Schema.MoveDict;
export type Plan = Schema.PlanDict;
export type Step = Schema.StepDict;
export type Verdict = Schema.VerdictDict;
export type View = Schema.ViewDict;

export interface CheckOptions {
  theme?: string;
  /** The tiles held; `*` is the joker. */
  hand?: string;
  /** The codes of the faults that the table overrules. */
  allow?: string[];
}

export interface HintOptions {
  limit?: number;
  level?: "child" | "everyday" | "expert";
}

/** A `null` grid is the empty one. */
export interface Referee {
  checkWord(word: string, options?: CheckOptions): Verdict;
  check(grid: Grid | null, move: Move, options?: CheckOptions): Verdict;
  /** A new grid. A refused move throws, with its `verdict`. */
  play(grid: Grid | null, move: Move, options?: CheckOptions): Grid;
  placements(grid: Grid | null, word: string, options?: CheckOptions & { limit?: number }): Move[];
  hints(grid: Grid | null, options: HintOptions & { theme: string; hand?: string; pool?: string }): Move[];
}

export interface Game {
  /** For an event from another device, give its `player` and the `time`: its own are then ignored. */
  apply(event: Event, sender?: { player?: string; time?: number }): Step;
  /** Without a player, an onlooker's. */
  view(player?: string): View;
  plans(player: string, word: string): Plan[];
  hints(player: string, options?: HintOptions): Plan[];
  /** What carries a plan out; nothing if it no longer can be. */
  events(player: string, plan: Plan): Event[];
  /** The bots' next event, not yet applied. */
  botEvent(): Event | null;
  /** The text of a saved game, as the command line opens it. */
  record(): string;
}

export interface GameOptions {
  seed: number;
  variants?: Schema.Variant[];
  rounds?: number;
  head_start?: boolean;
  real_box?: boolean;
  /** The text of a house file. */
  house?: string;
}

export interface Demoniak {
  referee(options?: { house?: string }): Referee;
  newGame(players: (string | Schema.Player)[], options: GameOptions): Game;
  loadGame(record: string): Game;
}

export class DemoniakError extends Error {
  /** The library's exception, such as `InvalidWord`, `IllegalMove` or `IllegalAction`. */
  kind: string;
  code: string | null;
  verdict: Verdict | null;
}

/** Starts the core, once. Messages are in `lang`, French by default. */
export function load(options?: { lang?: "fr" | "en" }): Promise<Demoniak>;
