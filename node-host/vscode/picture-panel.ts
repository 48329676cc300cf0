import * as vscode from 'vscode';
import { FROM_PAGE } from '../debug/relay.ts';
import { openPanel, plainPage, visibleScript } from './panel.ts';

/** The debugged script's window, or else its picture at each stop. It outlives a session, so the last picture stays. */
export class PicturePanel {
  private panel: vscode.WebviewPanel | undefined;
  /** The session whose script runs in the page. */
  private session: vscode.DebugSession | undefined;

  openPage(session: vscode.DebugSession, html: string): void {
    void this.endSession();
    this.session = session;
    // A page that is the same as the last would not be loaded again.
    this.reveal('Window', false).html = `${html}<!-- ${session.id} -->`;
  }

  postToPage(session: vscode.DebugSession, text: string): void {
    if (session === this.session) void this.panel?.webview.postMessage(text);
  }

  /** Gives the keys back to the script. */
  focus(session: vscode.DebugSession): void {
    if (session === this.session) this.panel?.reveal();
  }

  /** A window shows its picture by itself. */
  async showPicture(session: vscode.DebugSession): Promise<void> {
    if (this.session !== undefined) return;
    // There is none until the script has made a GI.
    const picture = await session.customRequest('picture').then(undefined, () => undefined);
    if (picture === undefined) return;
    const { png, width, height, frame } = picture;
    this.reveal('Picture', true).html = plainPage(
      `<p>${width}×${height}; frames finished: ${frame}</p><img alt="The picture at the stop" src="data:image/png;base64,${png}">`,
    );
  }

  /** A script that has not ended would go on in its page, so the panel closes. */
  forget(session: vscode.DebugSession, hasEnded: boolean): void {
    if (session !== this.session) return;
    this.session = undefined;
    const editor = visibleScript();
    if (!hasEnded) this.panel?.dispose();
    // F5 goes by the active editor's language.
    else if (editor && this.panel?.active) void vscode.window.showTextDocument(editor.document, editor.viewColumn);
  }

  private endSession(): Thenable<void> | undefined {
    return this.session && vscode.debug.stopDebugging(this.session);
  }

  private reveal(title: string, preserveFocus: boolean): vscode.Webview {
    if (this.panel === undefined) {
      this.panel = openPanel('sunflurry.picture', title);
      this.panel.webview.onDidReceiveMessage((text) =>
        this.session?.customRequest(FROM_PAGE, { text }).then(undefined, () => {}),
      );
      this.panel.onDidDispose(() => {
        this.panel = undefined;
        void this.endSession();
      });
    }
    this.panel.title = title;
    this.panel.reveal(undefined, preserveFocus);
    return this.panel.webview;
  }
}
