// The running server, and what it last said about each document.

import * as vscode from "vscode";
import { LanguageClient, State } from "vscode-languageclient/node";
import { DID_CHECK, READING_TIMES, type ReadingTime, type Summary } from "./protocol";

export class Connection implements vscode.Disposable {
  private client: LanguageClient | undefined;
  private readonly summaries = new Map<string, Summary>();
  private readonly changes = new vscode.EventEmitter<void>();
  private readonly closing = vscode.workspace.onDidCloseTextDocument((document) =>
    this.summaries.delete(document.uri.toString()),
  );

  /** Fires when a document has been checked, and when the server starts or stops. */
  readonly onDidChange = this.changes.event;

  constructor(
    private readonly log: vscode.LogOutputChannel,
    private readonly workingFolder: string,
  ) {}

  get isStopped(): boolean {
    return this.client === undefined || !this.client.needsStop();
  }

  async start(program: string): Promise<void> {
    this.log.info(`Starting ${program}`);
    const client = new LanguageClient(
      "readlint",
      "readlint",
      { command: program, args: ["server"], options: { cwd: this.workingFolder } },
      {
        documentSelector: documentSelector(),
        outputChannel: this.log,
        initializationOptions: { summaries: true },
        synchronize: { configurationSection: "readlint" },
        markdown: { isTrusted: false, supportHtml: false },
      },
    );
    client.onNotification(DID_CHECK, (summary) => {
      this.summaries.set(summary.uri, summary);
      this.changes.fire();
    });
    client.onDidChangeState(({ newState }) => {
      if (newState !== State.Running) this.summaries.clear();
      this.changes.fire();
    });
    this.client = client;
    await client.start();
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    try {
      await client?.dispose();
    } catch (error) {
      this.log.warn(`The server did not stop cleanly: ${error}`);
    }
    this.changes.fire();
  }

  summary(document: vscode.TextDocument): Summary | undefined {
    return this.summaries.get(document.uri.toString());
  }

  async readingTimes(document: vscode.TextDocument, range: vscode.Range): Promise<ReadingTime[]> {
    if (!this.client || !this.summary(document)) return [];
    const convert = this.client.code2ProtocolConverter;
    return this.client.sendRequest(READING_TIMES, {
      textDocument: convert.asTextDocumentIdentifier(document),
      range: convert.asRange(range),
    });
  }

  dispose(): void {
    this.closing.dispose();
    this.changes.dispose();
  }
}

export function documentSelector(): { scheme: string; language: string }[] {
  const languages = vscode.workspace.getConfiguration("readlint").get<string[]>("languages", []);
  return languages.flatMap((language) =>
    ["file", "untitled"].map((scheme) => ({ scheme, language })),
  );
}
