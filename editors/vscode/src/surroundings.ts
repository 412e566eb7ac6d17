// Reads from VS Code what the search for programs depends on.

import { homedir } from "node:os";
import * as vscode from "vscode";
import type { Surroundings } from "./programs";

interface PythonExtension {
  environments: { getActiveEnvironmentPath(folder: vscode.Uri): { path: string } };
}

export function surroundings(): Surroundings {
  return {
    isTrusted: vscode.workspace.isTrusted,
    workspaceFolders: folders().map((folder) => folder.fsPath),
    searchPath: process.env.PATH ?? "",
    home: homedir(),
  };
}

/** The interpreter that the Python extension uses for each folder, if that extension is there. */
export async function chosenInterpreters(): Promise<string[]> {
  const extension = vscode.extensions.getExtension<PythonExtension>("ms-python.python");
  if (!extension || !vscode.workspace.isTrusted) return [];
  try {
    const { environments } = await extension.activate();
    return folders().map((folder) => environments.getActiveEnvironmentPath(folder).path);
  } catch {
    return [];
  }
}

function folders(): vscode.Uri[] {
  return (vscode.workspace.workspaceFolders ?? []).map((folder) => folder.uri);
}
