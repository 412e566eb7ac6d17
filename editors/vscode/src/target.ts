// The picker that changes the target level.

import * as vscode from "vscode";

interface Choice extends vscode.QuickPickItem {
  target?: string;
}

const BANDS = {
  A1: "Beginner",
  A2: "Elementary",
  B1: "Intermediate",
  B2: "Upper intermediate",
  C1: "Advanced",
  C2: "Proficient",
};
const HIGHEST_GRADE = 18;

export async function chooseTarget(): Promise<void> {
  const document = vscode.window.activeTextEditor?.document.uri;
  const settings = vscode.workspace.getConfiguration("readlint", document);
  const choice = await vscode.window.showQuickPick(choices(), {
    title: "Target reading level",
    placeHolder: "This changes the editor's target, not that of the command line.",
    matchOnDescription: true,
  });
  if (!choice) return;
  const scope = narrowestScope(document);
  await settings.update("target", choice.target, scope);
  const inherited = vscode.workspace.getConfiguration("readlint", document).get("target");
  // Removing the setting may uncover a wider one, which would still hide the project's target.
  if (!choice.target && inherited) await settings.update("target", "", scope);
}

function choices(): Choice[] {
  const kind = vscode.QuickPickItemKind.Separator;
  const grades = Array.from({ length: HIGHEST_GRADE }, (_, index) => `grade-${index + 1}`);
  return [
    { label: "Project's target", description: "What readlint check uses" },
    { label: "CEFR", kind },
    ...Object.entries(BANDS).map(([label, description]) => ({ label, description, target: label })),
    { label: "US school grades", kind },
    ...grades.map((label) => ({ label, target: label })),
  ];
}

function narrowestScope(document: vscode.Uri | undefined): vscode.ConfigurationTarget {
  if (document && vscode.workspace.getWorkspaceFolder(document)) {
    return vscode.ConfigurationTarget.WorkspaceFolder;
  }
  return vscode.workspace.workspaceFolders?.length
    ? vscode.ConfigurationTarget.Workspace
    : vscode.ConfigurationTarget.Global;
}
