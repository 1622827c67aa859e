// Writes the API's messages and services into generated/, from the .proto files.

import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync } from "node:fs";

const protos = "../../proto";
const files = readdirSync(`${protos}/oddswright/v1`).filter((name) => name.endsWith(".proto"));

rmSync("generated", { recursive: true, force: true });
mkdirSync("generated");
execFileSync(
  "protoc",
  [
    `--proto_path=${protos}`,
    "--plugin=node_modules/.bin/protoc-gen-es",
    "--es_out=target=ts,json_types=true:generated",
    ...files.map((name) => `oddswright/v1/${name}`),
  ],
  { stdio: "inherit" },
);
