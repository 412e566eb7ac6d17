import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import type { TestContext } from "node:test";
import type { Surroundings } from "../src/programs";

/** A folder with a home, two workspace folders and one folder on PATH, all without programs. */
export function scratch(test: TestContext) {
  const root = mkdtempSync(path.join(tmpdir(), "readlint-"));
  test.after(() => rmSync(root, { recursive: true }));
  const at = (name: string) => path.join(root, name);
  const around: Surroundings = {
    isTrusted: true,
    workspaceFolders: [at("first"), at("second")],
    searchPath: at("bin"),
    home: at("home"),
  };
  function write(name: string, script = ""): string {
    mkdirSync(path.dirname(at(name)), { recursive: true });
    writeFileSync(at(name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    return at(name);
  }
  return { at, around, write };
}
