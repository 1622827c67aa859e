// Writes the console's assets into the folder given, by default build/assets.

import { cpSync, existsSync, readdirSync } from "node:fs";
import { build } from "esbuild";

const outdir = process.argv[2] ?? "build/assets";

// Each folder of src/ with a screen.tsx is a screen, so that one is added by adding files.
const screens = readdirSync("src").filter((folder) => existsSync(`src/${folder}/screen.tsx`));
const entry = [
  'import { start } from "./frame/app";',
  ...screens.map((folder, i) => `import { screen as screen${i} } from "./${folder}/screen";`),
  `start([${screens.map((_, i) => `screen${i}`)}]);`,
].join("\n");

await build({
  stdin: { contents: entry, resolveDir: "src" },
  outdir,
  entryNames: "console",
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["chrome111", "firefox115", "safari16.2"],
  logLevel: "warning",
});
cpSync("static", outdir, { recursive: true });
