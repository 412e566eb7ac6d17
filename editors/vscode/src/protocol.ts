// readlint's additions to the protocol. docs/editors.md describes them.

import {
  NotificationType,
  RequestType,
  type Range,
  type TextDocumentIdentifier,
} from "vscode-languageclient/node";

export interface Summary {
  uri: string;
  target: string;
  /** The document's level on the target's scale, such as "B1" or "grade 7.2". Null without prose. */
  level: string | null;
  sentences: number;
  findings: number;
  /** Why the document was not checked, or null. */
  skipped: string | null;
}

export interface ReadingTime {
  range: Range;
  milliseconds: number;
  /** From 0, a word that reads at an ordinary pace, to 4. */
  shade: number;
}

export const DID_CHECK = new NotificationType<Summary>("readlint/didCheck");

export const READING_TIMES = new RequestType<
  { textDocument: TextDocumentIdentifier; range: Range },
  ReadingTime[],
  void
>("readlint/readingTimes");
