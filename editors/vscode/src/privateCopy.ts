// The extension's own install of readlint, from the wheel that it carries.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import * as path from "node:path";
import { promisify } from "node:util";
import { findOnPath, inEnvironment, isProgram, type Surroundings } from "./programs";

export class NoInstallerError extends Error {}

const PYTHONS = ["python3", "python", "py", "python3.13", "python3.12", "python3.11"];
const IS_FIT_PYTHON = "import sys, ensurepip; sys.exit(sys.version_info < (3, 11))";

export class PrivateCopy {
  private readonly environment: string;
  /** Written last, with the wheel's hash, so that a half-done or outdated install is not used. */
  private readonly receipt: string;

  constructor(
    private readonly storage: string,
    private readonly wheelFolder: string,
  ) {
    this.environment = path.join(storage, "environment");
    this.receipt = path.join(this.environment, "wheel.sha256");
  }

  /** The installed program, if it came from this version's wheel. */
  program(): string | undefined {
    const program = inEnvironment(this.environment, "readlint");
    const isCurrent = this.wasInstalled() && readFileSync(this.receipt, "utf8") === this.wheelHash();
    return isCurrent && isProgram(program) ? program : undefined;
  }

  wasInstalled(): boolean {
    return existsSync(this.receipt);
  }

  async install(
    around: Surroundings,
    log: (line: string) => void,
    signal?: AbortSignal,
  ): Promise<void> {
    await mkdir(this.storage, { recursive: true });
    const steps = await this.plan(around);
    await rm(this.environment, { recursive: true, force: true });
    for (const [program, args] of steps) {
      log([program, ...args].join(" "));
      const { stdout, stderr } = await this.run(program, args, signal);
      log(stdout + stderr);
    }
    await writeFile(this.receipt, this.wheelHash());
  }

  private async plan(around: Surroundings): Promise<[string, string[]][]> {
    const python = inEnvironment(this.environment, "python");
    const uv = findOnPath("uv", around);
    if (uv) {
      return [
        [uv, ["venv", "--no-project", "--python", ">=3.11", this.environment]],
        [uv, ["pip", "install", "--compile-bytecode", "--python", python, this.wheel()]],
      ];
    }
    for (const name of PYTHONS) {
      const candidate = findOnPath(name, around);
      if (candidate && (await this.isFit(candidate))) {
        return [
          [candidate, ["-m", "venv", this.environment]],
          [python, ["-m", "pip", "install", "--disable-pip-version-check", this.wheel()]],
        ];
      }
    }
    throw new NoInstallerError(
      "To install readlint, first get uv, or Python 3.11 or later with its venv module.",
    );
  }

  private isFit(python: string): Promise<boolean> {
    return this.run(python, ["-c", IS_FIT_PYTHON]).then(
      () => true,
      () => false,
    );
  }

  /** Runs outside the workspace: Python and uv both take orders from the current folder. */
  private run(program: string, args: string[], signal?: AbortSignal) {
    return promisify(execFile)(program, args, { cwd: this.storage, signal, windowsHide: true });
  }

  private wheel(): string {
    const name = readdirSync(this.wheelFolder).find((file) => file.endsWith(".whl"));
    if (!name) throw new Error("This build of the extension holds no wheel.");
    return path.join(this.wheelFolder, name);
  }

  private wheelHash(): string {
    return createHash("sha256").update(readFileSync(this.wheel())).digest("hex");
  }
}
