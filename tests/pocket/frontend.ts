import { DemoniakError, load, type Event, type Move } from "demoniak-core";

function refusal(act: () => unknown) {
  try {
    act();
  } catch (error) {
    if (error instanceof DemoniakError) return [error.kind, error.code, error.verdict?.faults[0].code];
  }
}

load().then((demoniak) => {
  const referee = demoniak.referee();
  const move: Move = { word: "taxi", row: 0, col: 0, direction: "right" };
  // @ts-expect-error: the types come from the schema, which knows four directions
  const sideways: Move = { ...move, direction: "sideways" };
  const grid = referee.play(null, move);
  const [hint] = referee.hints(grid, { theme: "Mer", level: "child" });

  const game = demoniak.newGame(["Ana", { name: "Lutin", bot: "easy" }], { seed: 3, rounds: 3 });
  const refusals = [
    refusal(() => referee.play(null, move, { theme: "Taxis" })),
    refusal(() => referee.checkWord("r2d2")),
    refusal(() => game.apply({ type: "ring" }, { player: "Ana" })),
  ];
  while (game.view().phase !== "over") {
    const [plan] = game.view().phase === "racing" ? game.hints("Ana") : [];
    const events: Event[] = plan ? game.events("Ana", plan) : [game.botEvent() ?? { type: "timeout" }];
    events.forEach((event) => game.apply(event));
  }
  console.log(
    JSON.stringify({
      score: referee.checkWord("velours", { theme: "Doux" }).score,
      tiles: referee.check(grid, hint).ok && referee.play(grid, hint).tiles.length,
      housed: demoniak.referee({ house: 'added = ["zorglubix"]' }).checkWord("zorglubix").ok,
      refusals,
      scores: demoniak.loadGame(game.record()).view().scores,
      record: game.record(),
    }),
  );
});
