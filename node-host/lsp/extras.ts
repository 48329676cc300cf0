import { resolve } from 'node:path';
import type * as lsp from 'vscode-languageserver/node';
import { describeError } from '../describe-error.ts';
import { moduleOf } from '../project/module-of.ts';
import { titleOf } from '../publish/publication.ts';
import { UsageError } from '../usage-error.ts';
import { ENCODING, PREVIEW, type Preview } from './extra-requests.ts';
import { nameOf, type Workspace } from './workspace.ts';

interface Params {
  textDocument: lsp.TextDocumentIdentifier;
}

/** The page that `build` would make, if every file were saved. */
async function preview(script: string, workspace: Workspace, host: string | undefined): Promise<Preview> {
  const { file, scripts, settings } = moduleOf(script);
  if (settings.needsHost !== undefined && host === undefined)
    throw new UsageError(
      `This project needs its host module, ${settings.needsHost}. Name it in the editor's settings.`,
    );
  const { buildPage } = await import('../publish/build-page.ts');
  const { html, project } = await buildPage(file ? [file] : scripts.map(({ path }) => path), {
    ...(!file && { encoding: settings.encoding, set: settings.set }),
    host,
    unsaved: (path) => workspace.document(resolve(path))?.getText(),
  });
  return { title: titleOf(project), html };
}

function encodingOf(script: string): string | null {
  const { scripts, settings } = moduleOf(script);
  const label = scripts.find(({ path }) => resolve(path) === script)?.encoding ?? settings.encoding;
  return label === undefined ? null : new TextDecoder(label).encoding;
}

export function answerExtras(connection: lsp.Connection, workspace: Workspace, host: () => string | undefined): void {
  connection.onRequest<Preview, void>(PREVIEW, ({ textDocument }: Params) =>
    preview(nameOf(textDocument.uri), workspace, host()).catch((error) => ({ problem: describeError(error) })),
  );
  connection.onRequest(ENCODING, ({ textDocument }: Params) => encodingOf(nameOf(textDocument.uri)));
}
