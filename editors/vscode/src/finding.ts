// Decides which `readlint` program serves this window.

import * as path from "node:path";
import {
  fileName,
  findOnPath,
  inEnvironment,
  isForbidden,
  mayRun,
  type Surroundings,
} from "./programs";

export interface Places {
  /** The `readlint.path` setting. VS Code leaves out an untrusted workspace's value. */
  setting: string;
  /** The interpreters chosen in the Python extension. */
  interpreters: readonly string[];
  privateCopy: string | undefined;
}

const ENVIRONMENT_FOLDERS = [".venv", "venv", "env"];

/** Throws if the setting names a program that is not there: a silent stand-in would mislead. */
export function findServer(places: Places, around: Surroundings): string | undefined {
  return (
    fromSetting(places.setting.trim(), around) ??
    fromWorkspace(places.interpreters, around) ??
    findOnPath("readlint", around) ??
    places.privateCopy
  );
}

function fromSetting(setting: string, around: Surroundings): string | undefined {
  if (!setting) return undefined;
  const candidates = expand(setting, around);
  if (candidates.some((program) => isForbidden(program, around))) return undefined;
  const found = candidates.find((program) => mayRun(program, around));
  if (!found) throw new Error("The readlint.path setting does not name a program.");
  return found;
}

function expand(setting: string, around: Surroundings): string[] {
  if (!/[\\/]/.test(setting)) return [findOnPath(setting, around) ?? []].flat();
  const program = fileName(setting.replace(/^~(?=[\\/])/, () => around.home));
  if (path.isAbsolute(program)) return [program];
  const relative = program.replace("${workspaceFolder}", ".");
  return around.workspaceFolders.map((folder) => path.resolve(folder, relative));
}

function fromWorkspace(interpreters: readonly string[], around: Surroundings): string | undefined {
  if (!around.isTrusted) return undefined;
  const chosen = interpreters
    .filter((python) => path.isAbsolute(python))
    .flatMap((python) => [
      path.join(path.dirname(python), fileName("readlint")),
      inEnvironment(path.dirname(python), "readlint"), // conda on Windows
    ]);
  const conventional = around.workspaceFolders.flatMap((folder) =>
    ENVIRONMENT_FOLDERS.map((name) => inEnvironment(path.join(folder, name), "readlint")),
  );
  return [...chosen, ...conventional].find((program) => mayRun(program, around));
}
