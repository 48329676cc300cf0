// Which `sunflurry` runs the servers. The extension's own has no native parts, so that one file suits every machine.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import * as vscode from 'vscode';
import { findCommand, thisMachine } from '../machine.ts';
import { LANGUAGE } from './names.ts';

export interface Command {
  command: string;
  args: string[];
  options: { env: Record<string, string> };
}

const CLI = ['dist', 'node', 'cli.js'];
const environment = process.env as Record<string, string>;

/** On the editor's own Node. */
export function ownCommand({ extensionPath }: vscode.ExtensionContext, subcommand: string): Command {
  const env = { ...environment, ELECTRON_RUN_AS_NODE: '1' };
  return { command: process.execPath, args: [join(extensionPath, ...CLI), subcommand], options: { env } };
}

/** The workspace's package, on the Node that its native parts were built for. `purpose` says what needs it. */
export function installedCommand(folder: string, subcommand: string, purpose: string): Command {
  if (!vscode.workspace.isTrusted) throw new Error(`${purpose} needs a trusted workspace.`);
  // Given the bare name, VS Code would start a debug adapter on its own Node.
  const node = findCommand(thisMachine(), 'node');
  if (node === undefined) throw new Error(`${purpose} needs Node.js, and there is no node on the path.`);
  try {
    const root = dirname(createRequire(join(folder, 'package.json')).resolve('sunflurry-host/package.json'));
    return { command: node, args: [join(root, ...CLI), subcommand], options: { env: environment } };
  } catch (cause) {
    throw new Error(`${purpose} needs the package sunflurry-host. Install it with npm in ${folder}.`, { cause });
  }
}

/** The file of the host module, if the settings name one and it may be run. */
export function hostSetting(folder: vscode.WorkspaceFolder | undefined): string | undefined {
  if (!vscode.workspace.isTrusted) return undefined;
  return vscode.workspace.getConfiguration(LANGUAGE, folder).get<string>('host') || undefined;
}
