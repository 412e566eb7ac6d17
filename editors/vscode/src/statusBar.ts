// The status bar item: the active document's level against its target.

import * as vscode from "vscode";
import { documentSelector, type Connection } from "./connection";
import type { Summary } from "./protocol";

export function showStatusBar(connection: Connection): vscode.Disposable {
  const item = vscode.window.createStatusBarItem("level", vscode.StatusBarAlignment.Right, 100);
  item.name = "readlint";

  function update(): void {
    const document = vscode.window.activeTextEditor?.document;
    if (!document || !vscode.languages.match(documentSelector(), document)) return item.hide();
    const summary = connection.summary(document);
    if (connection.isStopped) {
      item.text = "$(warning) readlint";
      item.tooltip = "readlint is not running. Click to start or install it.";
      item.command = "readlint.restart";
    } else if (summary) {
      item.text = `$(book) ${headline(summary)}`;
      item.tooltip = `readlint: ${details(summary)}\nClick to change the target.`;
      item.command = "readlint.chooseTarget";
    } else {
      return item.hide();
    }
    item.show();
  }

  return vscode.Disposable.from(
    item,
    connection.onDidChange(update),
    vscode.window.onDidChangeActiveTextEditor(update),
  );
}

function headline({ level, target, skipped }: Summary): string {
  if (skipped) return "Not checked";
  return level ? `${level} · target ${target}` : `Target ${target}`;
}

function details({ sentences, findings, skipped }: Summary): string {
  return skipped ?? `${count(findings, "finding")} in ${count(sentences, "sentence")}.`;
}

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
