// Each request of the protocol, as a question to the language service.
import * as lsp from 'vscode-languageserver';
import type { Edit, Location } from '../../interpreter/language-service/analysis.ts';
import type { Completion } from '../../interpreter/language-service/completion.ts';
import { RenameRefusal } from '../../interpreter/language-service/references.ts';
import { SPELLING } from '../../lang/lexicon.generated.ts';
import { foldCase, type Source } from '../../lang/source.ts';
import {
  COMPLETION_KINDS,
  LEGEND,
  toDiagnostic,
  toHoverText,
  toMarkdown,
  toOffset,
  toRange,
  toSemanticTokens,
  toSpan,
  toSymbol,
  toTextEdit,
} from './convert.ts';
import { nameOf, type OpenModule, type Workspace } from './workspace.ts';

export const CAPABILITIES: lsp.ServerCapabilities = {
  textDocumentSync: { openClose: true, change: lsp.TextDocumentSyncKind.Incremental, save: true },
  completionProvider: { triggerCharacters: [SPELLING.dot], resolveProvider: true },
  hoverProvider: true,
  signatureHelpProvider: { triggerCharacters: [SPELLING.open, SPELLING.comma] },
  definitionProvider: true,
  referencesProvider: true,
  documentHighlightProvider: true,
  renameProvider: { prepareProvider: true },
  documentSymbolProvider: true,
  workspaceSymbolProvider: true,
  foldingRangeProvider: true,
  semanticTokensProvider: { legend: LEGEND, full: true, range: true },
  codeActionProvider: { codeActionKinds: [lsp.CodeActionKind.QuickFix] },
  documentFormattingProvider: true,
  documentRangeFormattingProvider: true,
};

interface Question extends OpenModule {
  file: string;
  source: Source;
  /** The cursor, for a request that has one. */
  offset: number;
}

interface Params {
  textDocument: lsp.TextDocumentIdentifier;
  position?: lsp.Position;
}

/** Makes a handler that is given the document's module, up to date. */
function about<P extends Params, R>(
  workspace: Workspace,
  answer: (question: Question, params: P) => R,
): (params: P) => R | null {
  return (params) => {
    const module = workspace.moduleAt(params.textDocument.uri);
    const file = nameOf(params.textDocument.uri);
    if (!module.files.includes(file)) return null;
    const source = module.service.source(file);
    try {
      return answer(
        { ...module, file, source, offset: params.position ? toOffset(source, params.position) : 0 },
        params,
      );
    } catch (error) {
      throw error instanceof RenameRefusal
        ? new lsp.ResponseError(lsp.LSPErrorCodes.RequestFailed, error.message)
        : error;
    }
  };
}

function toWorkspaceEdit(workspace: Workspace, edits: Edit[]): lsp.WorkspaceEdit {
  const sources = new Set(edits.map(({ source }) => source));
  const changes = [...sources].map((one) => [
    workspace.uriOf(one.name),
    edits.filter(({ source }) => source === one).map(toTextEdit),
  ]);
  return { changes: Object.fromEntries(changes) };
}

/** Editors sort by name otherwise, which would bury a GI's methods under its thousands of constants. */
const RANKS: Record<Completion['kind'], string> = {
  variable: '1',
  keyword: '2',
  property: '2',
  method: '2',
  function: '2',
  type: '2',
  constant: '3',
};

function answerWhileTyping(connection: lsp.Connection, workspace: Workspace): void {
  // GI alone has over a thousand members, so an option's text is sent when the editor shows it.
  let offered: Completion[] = [];
  connection.onCompletion(
    about(workspace, ({ service, file, offset }) => {
      offered = service.complete(file, offset).options;
      return offered.map(({ label, kind, detail }) => ({
        label,
        kind: COMPLETION_KINDS[kind],
        detail,
        sortText: RANKS[kind],
      }));
    }),
  );
  connection.onCompletionResolve((item) => {
    const doc = offered.find(({ label, kind }) => label === item.label && COMPLETION_KINDS[kind] === item.kind)?.doc;
    return doc ? { ...item, documentation: toMarkdown(doc) } : item;
  });
  connection.onHover(
    about(workspace, ({ service, file, source, offset }) => {
      const found = service.hover(file, offset);
      return found && { contents: toHoverText(found.descriptions), range: toRange(source, found) };
    }),
  );
  connection.onSignatureHelp(
    about(workspace, ({ service, file, offset }) => {
      const signatures = service
        .signatureHelp(file, offset)
        ?.signatures.map(({ code, doc, parameters = [], active }) => ({
          label: code,
          documentation: toMarkdown(doc),
          parameters: parameters.map(({ start, end }) => ({ label: [start, end] as [number, number] })),
          activeParameter: active ?? parameters.length,
        }));
      return signatures && { signatures, activeSignature: 0, activeParameter: signatures[0].activeParameter };
    }),
  );
}

function answerAboutNames(connection: lsp.Connection, workspace: Workspace): void {
  const toLocation = (found: Location): lsp.Location => ({
    uri: workspace.uriOf(found.source.name),
    range: toRange(found.source, found),
  });
  connection.onDefinition(
    about(workspace, ({ service, file, offset }) => {
      const found = service.definition(file, offset);
      return found && toLocation(found);
    }),
  );
  connection.onReferences(
    about(workspace, ({ service, file, offset }, { context }: lsp.ReferenceParams) =>
      service
        .references(file, offset)
        .filter(({ declares }) => context.includeDeclaration || !declares)
        .map(toLocation),
    ),
  );
  connection.onDocumentHighlight(
    about(workspace, ({ service, file, source, offset }) =>
      service
        .references(file, offset)
        .flatMap((found) => (found.source === source ? { range: toRange(source, found) } : [])),
    ),
  );
  connection.onPrepareRename(
    about(workspace, ({ service, file, source, offset }) => toRange(source, service.prepareRename(file, offset))),
  );
  connection.onRenameRequest(
    about(workspace, ({ service, file, offset, faults }, { newName }: lsp.RenameParams) => {
      if (faults.length > 0) throw new RenameRefusal(`A rename could miss some uses. ${faults[0].message}`);
      return toWorkspaceEdit(workspace, service.rename(file, offset, newName));
    }),
  );
  connection.onDocumentSymbol(
    about(workspace, ({ service, file, source }) => service.symbols(file).map((symbol) => toSymbol(source, symbol))),
  );
  connection.onWorkspaceSymbol(({ query }) =>
    workspace.openModules().flatMap(({ service, files }) =>
      files.flatMap((file) =>
        service
          .symbols(file)
          .filter(({ name }) => foldCase(name).includes(foldCase(query)))
          .map((symbol) => {
            const { name, kind, selectionRange: range } = toSymbol(service.source(file), symbol);
            return { name, kind, location: { uri: workspace.uriOf(file), range } };
          }),
      ),
    ),
  );
}

function answerAboutText(connection: lsp.Connection, workspace: Workspace): void {
  connection.onFoldingRanges(
    about(workspace, ({ service, file }) =>
      service.folds(file).map(({ firstLine, lastLine, kind }) => ({
        startLine: firstLine - 1,
        endLine: lastLine - 1,
        kind: kind === 'comment' ? lsp.FoldingRangeKind.Comment : undefined,
      })),
    ),
  );
  const colour = about(workspace, ({ service, file, source }, { range }: Params & { range?: lsp.Range }) =>
    toSemanticTokens(source, service.highlights(file, range && toSpan(source, range))),
  );
  connection.languages.semanticTokens.on((params) => colour(params) ?? { data: [] });
  connection.languages.semanticTokens.onRange((params) => colour(params) ?? { data: [] });
  connection.onCodeAction(
    about(workspace, ({ service, file, source }, { range }: lsp.CodeActionParams) =>
      service.fixes(file, toSpan(source, range)).map(({ title, finding, edit }) => ({
        title,
        kind: lsp.CodeActionKind.QuickFix,
        diagnostics: [toDiagnostic(finding)],
        isPreferred: true,
        edit: toWorkspaceEdit(workspace, [edit]),
      })),
    ),
  );
  const tidy = about(
    workspace,
    ({ service, file, source }, { options, range }: lsp.DocumentFormattingParams & { range?: lsp.Range }) => {
      const { start, end } = range ? toSpan(source, range) : { start: 0, end: Infinity };
      const edits = service.format(file, options.insertSpaces ? ' '.repeat(options.tabSize) : '\t');
      return edits?.filter((edit) => start <= edit.end && edit.start < end).map(toTextEdit);
    },
  );
  connection.onDocumentFormatting(tidy);
  connection.onDocumentRangeFormatting(tidy);
}

export function answerRequests(connection: lsp.Connection, workspace: Workspace): void {
  answerWhileTyping(connection, workspace);
  answerAboutNames(connection, workspace);
  answerAboutText(connection, workspace);
}
