// Gets a server running: finds one, or offers to install one.

import * as vscode from "vscode";
import type { Connection } from "./connection";
import { findServer } from "./finding";
import { NoInstallerError, type PrivateCopy } from "./privateCopy";
import { chosenInterpreters, surroundings } from "./surroundings";

const UV_PAGE = vscode.Uri.parse("https://docs.astral.sh/uv/getting-started/installation/");

export class Launcher {
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly connection: Connection,
    private readonly privateCopy: PrivateCopy,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  restart(): Promise<void> {
    return this.inTurn(() => this.launch());
  }

  install(): Promise<void> {
    return this.inTurn(async () => {
      await this.connection.stop(); // Windows cannot replace a running program.
      if (await this.installWithProgress()) await this.launch();
    });
  }

  /** Two launches at once would leave a server that nothing stops. */
  private inTurn(job: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(job).catch((error) => void this.report(error));
    return this.queue;
  }

  private async launch(): Promise<void> {
    await this.connection.stop();
    const places = {
      setting: vscode.workspace.getConfiguration("readlint").get("path", ""),
      interpreters: await chosenInterpreters(),
      privateCopy: this.privateCopy.program(),
    };
    const program = findServer(places, surroundings());
    if (program) await this.connection.start(program);
    else void this.offerInstall();
  }

  private async offerInstall(): Promise<void> {
    const [question, answer] = this.privateCopy.wasInstalled()
      ? ["The private copy of readlint does not match this extension. Update it?", "Update"]
      : ["readlint is not installed. Install a private copy for VS Code?", "Install"];
    const message = `${question} This downloads its Python libraries.`;
    if (await vscode.window.showInformationMessage(message, answer)) await this.install();
  }

  /** False if the user cancelled. */
  private async installWithProgress(): Promise<boolean> {
    const abort = new AbortController();
    const location = vscode.ProgressLocation.Notification;
    try {
      await vscode.window.withProgress(
        { location, title: "Installing readlint", cancellable: true },
        (_, token) => {
          token.onCancellationRequested(() => abort.abort());
          const log = (line: string) => this.log.info(line);
          return this.privateCopy.install(surroundings(), log, abort.signal);
        },
      );
    } catch (error) {
      if (!abort.signal.aborted) throw error;
    }
    return !abort.signal.aborted;
  }

  private async report(error: unknown): Promise<void> {
    const message = error instanceof Error ? error.message : String(error);
    this.log.error(message);
    if (error instanceof NoInstallerError) {
      if (await vscode.window.showErrorMessage(message, "Get uv")) {
        await vscode.env.openExternal(UV_PAGE);
      }
    } else if (await vscode.window.showErrorMessage(message.split("\n")[0] ?? "", "Show Log")) {
      this.log.show();
    }
  }
}
