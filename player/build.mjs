// Bundles player/src/ into player/player.min.js, which the Rust embeds. With --check, it only fails if that file is stale.

import assert from "node:assert/strict";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const { metafile, outputFiles: [bundle] } = await build({
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  entryPoints: ["src/main.js"],
  outfile: "player.min.js",
  banner: { js: "// Made from player/src/ by `npm run player`." },
  // The last browsers of Windows 7, which schools still have.
  target: ["chrome109", "firefox115"],
  bundle: true,
  minify: true,
  charset: "utf8",
  metafile: true,
  write: false,
});

/** @param {string[]} chain Each file imports the next. */
function refuseCircles(chain) {
  for (const { path } of metafile.inputs[chain.at(-1)].imports) {
    assert(!chain.includes(path), `An import circle: ${[...chain.slice(chain.indexOf(path)), path].join(" → ")}`);
    refuseCircles([...chain, path]);
  }
}
refuseCircles(["src/main.js"]);

if (process.argv.includes("--check")) assert(fs.readFileSync(bundle.path, "utf8") === bundle.text, "player/player.min.js is stale: run `npm run player`.");
else fs.writeFileSync(bundle.path, bundle.text);
