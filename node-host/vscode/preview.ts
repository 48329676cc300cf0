import * as vscode from 'vscode';
import { escapeHtml } from '../../web-host/page/escape-html.ts';
import { PREVIEW, type Preview } from '../lsp/extra-requests.ts';
import type { Language } from './language-client.ts';
import { COMMANDS, LANGUAGE } from './names.ts';
import { openPanel, plainPage } from './panel.ts';

const TYPING_PAUSE_MS = 400;

/** A built page takes the focus as it loads, which here would be from the user's typing. It comes before the page's policy. */
const PREAMBLE = `<style>body { padding: 0 }</style><script>
const takeFocus = HTMLElement.prototype.focus;
HTMLElement.prototype.focus = function (options) { if (document.hasFocus()) takeFocus.call(this, options); };
addEventListener('focus', () => document.querySelector('sunflurry-script')?.focus());
</script>`;

/** Runs a script beside its text, and again after each change. */
class LivePreview {
  readonly panel = openPanel('sunflurry.preview', 'Preview');
  private readonly language: Language;
  private script: vscode.Uri;
  /** The title of the page that runs. */
  private running: string | undefined;
  private timer: NodeJS.Timeout | undefined;
  private edition = 0;

  constructor(language: Language, script: vscode.Uri) {
    this.language = language;
    this.script = script;
    const files = vscode.workspace.createFileSystemWatcher('**/*');
    const changed = (): void => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.update(), TYPING_PAUSE_MS);
    };
    const listeners = vscode.Disposable.from(
      files,
      ...[files.onDidChange, files.onDidCreate, files.onDidDelete].map((on) => on(changed)),
      vscode.workspace.onDidChangeTextDocument(({ document }) => document.languageId === LANGUAGE && changed()),
    );
    this.panel.onDidDispose(() => {
      listeners.dispose();
      clearTimeout(this.timer);
      this.edition++;
    });
  }

  /** Starts from the beginning, even if nothing has changed. */
  show(script: vscode.Uri): void {
    this.script = script;
    this.running = undefined;
    this.panel.webview.html = plainPage('');
    this.panel.reveal(undefined, true);
    void this.update();
  }

  /** While the text does not parse, the last good page goes on. A page that is the same is not reloaded. */
  private async update(): Promise<void> {
    const edition = ++this.edition;
    const preview = await this.language.ask<Preview>(PREVIEW, this.script);
    if (edition !== this.edition) return;
    if ('html' in preview) {
      this.running = preview.title;
      this.panel.title = `Preview: ${preview.title}`;
      this.panel.webview.html = preview.html.replace('<head>', `<head>${PREAMBLE}`);
    } else if (this.running) this.panel.title = `Preview: ${this.running} (out of date)`;
    else this.panel.webview.html = plainPage(`<pre>${escapeHtml(preview.problem)}</pre>`);
  }
}

export function registerPreview(language: Language): vscode.Disposable {
  let open: LivePreview | undefined;
  return vscode.commands.registerCommand(COMMANDS.preview, (given?: vscode.Uri) => {
    const script = given ?? vscode.window.activeTextEditor?.document.uri;
    if (script?.scheme !== 'file') return void vscode.window.showInformationMessage('Save the script to preview it.');
    if (open === undefined) {
      open = new LivePreview(language, script);
      open.panel.onDidDispose(() => {
        open = undefined;
      });
    }
    open.show(script);
  });
}
