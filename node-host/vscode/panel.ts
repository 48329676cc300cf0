import * as vscode from 'vscode';
import { LANGUAGE } from './names.ts';

/** Opens beside the script and leaves it the focus. Its page can load no file. */
export function openPanel(type: string, title: string): vscode.WebviewPanel {
  return vscode.window.createWebviewPanel(
    type,
    title,
    { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
    { enableScripts: true, retainContextWhenHidden: true, localResourceRoots: [] },
  );
}

/** A page that runs nothing. */
export function plainPage(body: string): string {
  const policy = "default-src 'none'; img-src data:";
  return `<!doctype html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${policy}">${body}`;
}

/** The active editor's script. When a panel is the active one, the script beside it. */
export function visibleScript(): vscode.TextEditor | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  return [activeTextEditor, ...visibleTextEditors].find((each) => each?.document.languageId === LANGUAGE);
}
