// Finds programs on disk. It knows nothing of VS Code, so that plain Node can test it.

import { accessSync, constants, statSync } from "node:fs";
import * as path from "node:path";

/** What the search depends on. */
export interface Surroundings {
  isTrusted: boolean;
  workspaceFolders: readonly string[];
  /** The value of PATH. */
  searchPath: string;
  home: string;
}

const IS_WINDOWS = process.platform === "win32";

/** The program of that name on PATH, or in the folder where uv and pipx put programs. */
export function findOnPath(name: string, around: Surroundings): string | undefined {
  return [...around.searchPath.split(path.delimiter), path.join(around.home, ".local", "bin")]
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.join(folder, fileName(name)))
    .find((program) => mayRun(program, around));
}

/** Where a virtual environment keeps the program of that name. */
export function inEnvironment(environment: string, name: string): string {
  return path.join(environment, IS_WINDOWS ? "Scripts" : "bin", fileName(name));
}

/** Whether the file is a program, and not one that an untrusted workspace holds. */
export function mayRun(program: string, around: Surroundings): boolean {
  return !isForbidden(program, around) && isProgram(program);
}

export function isForbidden(program: string, around: Surroundings): boolean {
  return !around.isTrusted && around.workspaceFolders.some((folder) => holds(folder, program));
}

export function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

export function fileName(program: string): string {
  return IS_WINDOWS && !path.extname(program) ? `${program}.exe` : program;
}

function holds(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}
