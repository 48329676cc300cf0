// The language service's answers in the protocol's terms.
import * as lsp from 'vscode-languageserver';
import type { Edit } from '../../interpreter/language-service/analysis.ts';
import type { Completion } from '../../interpreter/language-service/completion.ts';
import type { Description } from '../../interpreter/language-service/descriptions.ts';
import { type Highlight, TOKEN_TYPES } from '../../interpreter/language-service/highlighting.ts';
import type { DeclaredSymbol } from '../../interpreter/language-service/structure.ts';
import type { Diagnostic } from '../../lang/diagnostic.ts';
import { locate, offsetAt, type Source, type Span } from '../../lang/source.ts';

export function toOffset(source: Source, { line, character }: lsp.Position): number {
  return offsetAt(source, line + 1, character + 1);
}

export function toSpan(source: Source, { start, end }: lsp.Range): Span {
  return { start: toOffset(source, start), end: toOffset(source, end) };
}

function toPosition(source: Source, offset: number): lsp.Position {
  const { line, column } = locate(source, { start: offset, end: offset });
  return { line: line - 1, character: column - 1 };
}

export function toRange(source: Source, { start, end }: Span): lsp.Range {
  return { start: toPosition(source, start), end: toPosition(source, end) };
}

export function toTextEdit(edit: Edit): lsp.TextEdit {
  return { range: toRange(edit.source, edit), newText: edit.text };
}

export function toDiagnostic({ severity, code, message, place }: Diagnostic): lsp.Diagnostic {
  const { line = 1, column = 1, length = 0 } = place ?? {};
  return {
    range: lsp.Range.create(line - 1, column - 1, line - 1, column - 1 + length),
    severity: severity === 'error' ? lsp.DiagnosticSeverity.Error : lsp.DiagnosticSeverity.Warning,
    code,
    source: 'sunflurry',
    message,
  };
}

/** A script's comment stays text: only what is in backticks is marked up, so it can show no link or picture. */
export function toMarkdown(doc: string): lsp.MarkupContent {
  const value = doc.replace(/(?<code>`[^`\n]+`(?!`))|[\\`*_[\]<>#|~&]/g, (found, code) => code ?? `\\${found}`);
  return { kind: lsp.MarkupKind.Markdown, value };
}

export function toHoverText(descriptions: Description[]): lsp.MarkupContent {
  const section = ({ code, doc }: Description): string =>
    `\`\`\`sunflurry\n${code.replace(/\s+/g, ' ')}\n\`\`\`\n${toMarkdown(doc).value}`;
  return { kind: lsp.MarkupKind.Markdown, value: descriptions.map(section).join('\n\n---\n\n') };
}

export const COMPLETION_KINDS: Record<Completion['kind'], lsp.CompletionItemKind> = {
  variable: lsp.CompletionItemKind.Variable,
  function: lsp.CompletionItemKind.Function,
  method: lsp.CompletionItemKind.Method,
  property: lsp.CompletionItemKind.Property,
  constant: lsp.CompletionItemKind.Constant,
  type: lsp.CompletionItemKind.Class,
  keyword: lsp.CompletionItemKind.Keyword,
};

export function toSymbol(source: Source, symbol: DeclaredSymbol): lsp.DocumentSymbol {
  return {
    name: symbol.name,
    detail: symbol.detail,
    kind: symbol.kind === 'function' ? lsp.SymbolKind.Function : lsp.SymbolKind.Variable,
    range: toRange(source, symbol),
    selectionRange: toRange(source, symbol.nameSpan),
    children: symbol.children.map((child) => toSymbol(source, child)),
  };
}

export const LEGEND: lsp.SemanticTokensLegend = {
  tokenTypes: TOKEN_TYPES.map((type) => (type === 'constant' ? lsp.SemanticTokenTypes.enumMember : type)),
  tokenModifiers: [lsp.SemanticTokenModifiers.declaration, lsp.SemanticTokenModifiers.defaultLibrary],
};

/** Most editors take no token of several lines. */
export function toSemanticTokens(source: Source, highlights: Highlight[]): lsp.SemanticTokens {
  const builder = new lsp.SemanticTokensBuilder();
  for (const { start, end, type, declares, builtin } of highlights) {
    for (const { 0: part, index } of source.text.slice(start, end).matchAll(/[^\r\n]+/g)) {
      const { line, character } = toPosition(source, start + index);
      builder.push(line, character, part.length, TOKEN_TYPES.indexOf(type), Number(declares) + 2 * Number(builtin));
    }
  }
  return { data: builder.build().data };
}
