import * as vscode from "vscode";
import { Connection, documentSelector } from "./connection";
import { showHeatMap, toggleHeatMap } from "./heatMap";
import { Launcher } from "./launcher";
import { PrivateCopy } from "./privateCopy";
import { showStatusBar } from "./statusBar";
import { chooseTarget } from "./target";

const LAUNCH_SETTINGS = ["readlint.path", "readlint.languages"];

let connection: Connection | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel("readlint", { log: true });
  // The server starts outside the workspace: launchers such as pyenv's obey the current folder.
  connection = new Connection(log, context.extensionPath);
  const privateCopy = new PrivateCopy(
    context.globalStorageUri.fsPath,
    context.asAbsolutePath("dist"),
  );
  const launcher = new Launcher(connection, privateCopy, log);

  context.subscriptions.push(
    log,
    connection,
    showStatusBar(connection),
    showHeatMap(connection),
    vscode.commands.registerCommand("readlint.chooseTarget", chooseTarget),
    vscode.commands.registerCommand("readlint.toggleHeatMap", toggleHeatMap),
    vscode.commands.registerCommand("readlint.restart", () => launcher.restart()),
    vscode.commands.registerCommand("readlint.install", () => launcher.install()),
    vscode.commands.registerCommand("readlint.showLog", () => log.show()),
    vscode.workspace.onDidGrantWorkspaceTrust(() => launcher.restart()),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (LAUNCH_SETTINGS.some((name) => event.affectsConfiguration(name))) void launcher.restart();
    }),
  );
  whenFirstNeeded(context, () => launcher.restart());
}

export function deactivate(): Promise<void> | undefined {
  return connection?.stop();
}

/** VS Code also activates the extension for languages that the settings leave out. */
function whenFirstNeeded(context: vscode.ExtensionContext, start: () => void): void {
  const isChecked = (document: vscode.TextDocument) =>
    vscode.languages.match(documentSelector(), document) > 0;
  if (vscode.workspace.textDocuments.some(isChecked)) return start();
  const opening = vscode.workspace.onDidOpenTextDocument((document) => {
    if (!isChecked(document)) return;
    opening.dispose();
    if (connection?.isStopped) start();
  });
  context.subscriptions.push(opening);
}
