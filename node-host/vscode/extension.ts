// The VS Code extension. `npm run extension` packs it.
import type * as vscode from 'vscode';
import { registerDebugging } from './debugging.ts';
import { Language } from './language-client.ts';
import { registerPreview } from './preview.ts';

export function activate(context: vscode.ExtensionContext): void {
  context.subscriptions.push(registerPreview(new Language(context)), registerDebugging(context));
}
