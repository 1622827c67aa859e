// Runs the browser tests of tests/web/console: all, or those whose names hold an argument.

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { build } from "esbuild";

const folder = "../../tests/web/console";
const wanted = process.argv.slice(2);
const tests = readdirSync(folder)
  .filter((name) => name.endsWith("_test.ts"))
  .filter((name) => wanted.length === 0 || wanted.some((part) => name.includes(part)));
if (tests.length === 0) throw new Error(`no test in ${folder} is called ${wanted.join(" or ")}`);

await build({
  entryPoints: tests.map((name) => `${folder}/${name}`),
  outdir: "build/tests",
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  sourcemap: "inline",
  logLevel: "warning",
});
for (const name of tests) {
  const script = `build/tests/${name.replace(/ts$/, "js")}`;
  const flags = ["--enable-source-maps", "--test-reporter=spec"];
  if (spawnSync(process.execPath, [...flags, script], { stdio: "inherit" }).status !== 0) {
    process.exitCode = 1;
  }
}
