import { Console } from 'node:console';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as lsp from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { version } from '../../package.json' with { type: 'json' };
import { describeError } from '../describe-error.ts';
import { toDiagnostic } from './convert.ts';
import { answerExtras } from './extras.ts';
import { answerRequests, CAPABILITIES } from './features.ts';
import { diagnosticsOf, Workspace } from './workspace.ts';

/** An editor shows no more, and each costs time on every keystroke. */
const MOST_DIAGNOSTICS_IN_A_FILE = 1000;

/** Gives a function to call after any change. Changes that arrive together are checked once. */
function diagnosticsPublisher(connection: lsp.Connection, workspace: Workspace): () => void {
  let shown = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  const publish = (): void => {
    const byFile = new Map<string, lsp.Diagnostic[]>();
    for (const module of workspace.openModules()) {
      const found = new Map<string, lsp.Diagnostic[]>(module.files.map((file) => [file, []]));
      for (const diagnostic of diagnosticsOf(module)) {
        const file = diagnostic.place?.file ?? module.files[0];
        const own = found.get(file) ?? [];
        if (own.length < MOST_DIAGNOSTICS_IN_A_FILE) own.push(toDiagnostic(diagnostic));
        found.set(file, own);
      }
      for (const [file, own] of found) byFile.set(file, own);
    }
    const stale = shown;
    shown = new Set();
    for (const [file, diagnostics] of byFile) {
      const [uri, open] = [workspace.uriOf(file), workspace.document(file)];
      if (diagnostics.length > 0) shown.add(uri);
      if (stale.delete(uri) || open || diagnostics.length > 0)
        connection.sendDiagnostics({ uri, version: open?.version, diagnostics });
    }
    for (const uri of stale) connection.sendDiagnostics({ uri, diagnostics: [] });
  };
  return () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      try {
        publish();
      } catch (error) {
        connection.console.error(describeError(error));
      }
    });
  };
}

/** `host` is the module that `--host` names. The editor's settings may name one instead, as `host` of its options. */
function serve(connection: lsp.Connection, host?: string): void {
  const documents = new lsp.TextDocuments(TextDocument);
  const workspace = new Workspace(() => documents.all());
  const changed = diagnosticsPublisher(connection, workspace);
  let canWatch = false;
  let hostFile: string | undefined;
  let hostFailure: string | undefined;

  connection.onInitialize(async ({ capabilities, initializationOptions, workspaceFolders, rootUri }) => {
    canWatch = capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration ?? false;
    const root = workspaceFolders?.[0]?.uri ?? rootUri;
    const named = initializationOptions?.host;
    try {
      hostFile = host ?? (named ? resolve(root ? fileURLToPath(root) : '', named) : undefined);
      if (hostFile) workspace.useHost(await (await import('../project/host-module.ts')).loadHost(hostFile));
    } catch (error) {
      hostFailure = (error as Error).message;
    }
    return { capabilities: CAPABILITIES, serverInfo: { name: 'sunflurry', version } };
  });
  connection.onInitialized(() => {
    if (hostFailure)
      connection.sendNotification(lsp.ShowMessageNotification.type, {
        type: lsp.MessageType.Error,
        message: hostFailure,
      });
    // Scripts with other endings are read afresh at the next keystroke.
    const watchers = [{ globPattern: '**/*.{sf,sfm,json}' }];
    if (canWatch) connection.client.register(lsp.DidChangeWatchedFilesNotification.type, { watchers }).catch(() => {});
  });
  documents.onDidChangeContent(changed);
  documents.onDidSave(changed);
  documents.onDidClose(changed);
  connection.onDidChangeWatchedFiles(changed);
  answerRequests(connection, workspace);
  answerExtras(connection, workspace, () => hostFile);
  documents.listen(connection);
  connection.listen();
}

export function serveStandardStreams(host?: string): void {
  // What a host module logs must not get into the protocol's stream.
  globalThis.console = new Console(process.stderr);
  serve(lsp.createConnection(process.stdin, process.stdout), host);
}
