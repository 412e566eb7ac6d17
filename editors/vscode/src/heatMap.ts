// Shades the words on screen by their predicted reading time.

import * as vscode from "vscode";
import type { Connection } from "./connection";
import type { ReadingTime } from "./protocol";

const COLOURS = ["readlint.heat1", "readlint.heat2", "readlint.heat3", "readlint.heat4"];
/** Lines shaded beyond the screen, so that a short scroll shows no bare text. */
const MARGIN_LINES = 40;
const SETTLE_MS = 50;

export function showHeatMap(connection: Connection): vscode.Disposable {
  const shades = COLOURS.map((colour) =>
    vscode.window.createTextEditorDecorationType({
      backgroundColor: new vscode.ThemeColor(colour),
      borderRadius: "2px",
      rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
    }),
  );
  let timer: NodeJS.Timeout | undefined;

  function schedule(): void {
    clearTimeout(timer);
    timer = setTimeout(() => vscode.window.visibleTextEditors.forEach(paint), SETTLE_MS);
  }

  async function paint(editor: vscode.TextEditor): Promise<void> {
    const { document } = editor;
    const version = document.version;
    const words = isOn()
      ? await connection.readingTimes(document, nearScreen(editor)).catch(() => undefined)
      : [];
    // After an edit, the check of the new text paints again.
    if (!words || document.version !== version) return;
    shades.forEach((shade, index) => {
      const shaded = isOn() ? words.filter((word) => word.shade === index + 1) : [];
      editor.setDecorations(shade, shaded.map(toRange));
    });
  }

  return vscode.Disposable.from(
    ...shades,
    { dispose: () => clearTimeout(timer) },
    connection.onDidChange(schedule),
    vscode.window.onDidChangeVisibleTextEditors(schedule),
    vscode.window.onDidChangeTextEditorVisibleRanges(schedule),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration("readlint.heatMap")) schedule();
    }),
  );
}

export async function toggleHeatMap(): Promise<void> {
  const settings = vscode.workspace.getConfiguration("readlint");
  const isSetByWorkspace = settings.inspect("heatMap")?.workspaceValue !== undefined;
  const { Global, Workspace } = vscode.ConfigurationTarget;
  await settings.update("heatMap", !isOn(), isSetByWorkspace ? Workspace : Global);
}

function isOn(): boolean {
  return vscode.workspace.getConfiguration("readlint").get("heatMap", false);
}

function nearScreen({ visibleRanges }: vscode.TextEditor): vscode.Range {
  const first = visibleRanges.at(0)?.start.line ?? 0;
  const last = visibleRanges.at(-1)?.end.line ?? 0;
  return new vscode.Range(Math.max(first - MARGIN_LINES, 0), 0, last + MARGIN_LINES, 0);
}

function toRange({ range: { start, end } }: ReadingTime): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}
