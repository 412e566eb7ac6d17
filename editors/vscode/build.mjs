// Fills dist/ with what the .vsix holds: the bundled extension, readlint's wheel and the licences.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const PROJECT = "../..";

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/extension.ts"],
  outfile: "dist/extension.js",
  bundle: true,
  minify: true,
  metafile: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
});
buildWheel();
writeLicences(Object.keys(metafile.inputs));

function buildWheel() {
  const pip = ["-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", "dist", PROJECT];
  const builders = [
    ["uv", ["build", "--quiet", "--wheel", "--out-dir", "dist", PROJECT]],
    ["python3", pip],
    ["python", pip],
  ];
  for (const [program, args] of builders) {
    if (spawnSync(program, args, { stdio: "inherit" }).status === 0) return;
  }
  throw new Error("Could not build readlint's wheel. It needs uv, or Python 3.11+ with pip.");
}

function writeLicences(bundledFiles) {
  const packages = new Set(
    bundledFiles.flatMap((file) => file.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
  );
  const sections = [PROJECT, `${PROJECT}/models/readlint_models`, ...packages].map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    const name = folder === PROJECT ? "readlint" : folder.split("/").at(-1);
    return `== ${name} ==\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
  });
  writeFileSync("dist/LICENSES.txt", sections.join("\n"));
}
