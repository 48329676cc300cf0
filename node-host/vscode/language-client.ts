import * as vscode from 'vscode';
import { LanguageClient, type Middleware } from 'vscode-languageclient/node';
import { ENCODING } from '../lsp/extra-requests.ts';
import { type Command, hostSetting, installedCommand, ownCommand } from './command.ts';
import { COMMANDS, LANGUAGE } from './names.ts';

/** A byte-order mark overrules a project's encoding. */
const MARKED = /bom$|^utf16/;

function editorEncoding(label: string): string {
  return label.replace('ibm', 'cp').replaceAll('-', '');
}

/** The language server. It starts anew when the host module's setting, or the trust in it, changes. */
export class Language implements vscode.Disposable {
  private readonly context: vscode.ExtensionContext;
  private readonly output = vscode.window.createOutputChannel('SunFlurry', { log: true });
  private client: Promise<LanguageClient>;

  constructor(context: vscode.ExtensionContext) {
    this.context = context;
    this.client = this.start();
    const { workspace } = vscode;
    const restart = (): void => {
      this.client = this.dispose().then(() => this.start());
    };
    const decode = (document: vscode.TextDocument): void => void this.decode(document);
    workspace.textDocuments.forEach(decode);
    context.subscriptions.push(
      this,
      vscode.commands.registerCommand(COMMANDS.restartServer, restart),
      workspace.onDidGrantWorkspaceTrust(restart),
      workspace.onDidChangeConfiguration((change) => change.affectsConfiguration(`${LANGUAGE}.host`) && restart()),
      workspace.onDidOpenTextDocument(decode),
    );
  }

  async ask<Result>(request: string, uri: vscode.Uri): Promise<Result> {
    return (await this.client).sendRequest(request, { textDocument: { uri: uri.toString() } });
  }

  dispose(): Promise<void> {
    return this.client.then((client) => client.dispose()).catch(() => {});
  }

  private async start(): Promise<LanguageClient> {
    const [command, host] = this.commandAndHost();
    const client = new LanguageClient(LANGUAGE, 'SunFlurry', command, {
      documentSelector: ['file', 'untitled'].map((scheme) => ({ language: LANGUAGE, scheme })),
      initializationOptions: { host },
      outputChannel: this.output,
      middleware: { provideRenameEdits: this.rename },
    });
    await client.start();
    return client;
  }

  private commandAndHost(): [Command, host?: string] {
    const folder = vscode.workspace.workspaceFolders?.[0];
    const host = hostSetting(folder);
    try {
      if (host && folder) return [installedCommand(folder.uri.fsPath, 'lsp', 'A host module'), host];
    } catch (error) {
      void vscode.window.showErrorMessage((error as Error).message);
    }
    return [ownCommand(this.context, 'lsp')];
  }

  /** Reopens a script in its project's encoding. Read as UTF-8, it would lose its Cyrillic at the next save. */
  private async decode(document: vscode.TextDocument): Promise<void> {
    const { uri, languageId } = document;
    if (languageId !== LANGUAGE || uri.scheme !== 'file' || MARKED.test(document.encoding)) return;
    // The diagnostics tell of a project file that cannot be read.
    const label = await this.ask<string | null>(ENCODING, uri).catch(() => null);
    const encoding = label && editorEncoding(label);
    if (encoding && encoding !== document.encoding && !document.isDirty)
      await vscode.workspace.openTextDocument(uri, { encoding });
  }

  /** A rename also edits and saves files that were not open. */
  private readonly rename: Middleware['provideRenameEdits'] = async (document, position, name, token, next) => {
    const edit = await next(document, position, name, token);
    for (const [uri] of edit?.entries() ?? []) await this.decode(await vscode.workspace.openTextDocument(uri));
    return edit;
  };
}
