// Writes schema.d.ts in the package that is the working folder, from the schema of its own library.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { compile } = await import(process.argv[2]);
const { start } = await import(pathToFileURL("start.js"));

const python = await start();
const { $defs } = JSON.parse(
  python.runPython("import json, demoniak_core.game as game; json.dumps(game.json_schema())"),
  // The generator knows tuples only by their older spelling.
  (_, shape) => (shape?.prefixItems ? { ...shape, items: shape.prefixItems } : shape),
);
const anyOf = Object.keys($defs).map((name) => ({ $ref: `#/$defs/${name}` }));
const options = { additionalProperties: false, bannerComment: "", maxItems: 3 };
writeFileSync("schema.d.ts", await compile({ $defs, anyOf }, "Shape", options));
