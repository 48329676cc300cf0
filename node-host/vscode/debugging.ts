import { dirname } from 'node:path';
import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import * as vscode from 'vscode';
import { OPEN_PAGE, TO_PAGE } from '../debug/relay.ts';
import { type Command, hostSetting, installedCommand, ownCommand } from './command.ts';
import { COMMANDS, DEFAULT_LAUNCH, LANGUAGE } from './names.ts';
import { visibleScript } from './panel.ts';
import { PicturePanel } from './picture-panel.ts';

const configurations: vscode.DebugConfigurationProvider = {
  /** With no launch.json, F5 gives an empty configuration. */
  resolveDebugConfiguration(_, given) {
    if (given.type) return given;
    const script = visibleScript();
    if (script?.document.uri.scheme === 'file')
      return { ...given, ...DEFAULT_LAUNCH, program: script.document.fileName };
    void vscode.window.showInformationMessage('Open a saved script to debug it.');
    return undefined;
  },
  resolveDebugConfigurationWithSubstitutedVariables: (folder, given) => ({
    cwd: folder?.uri.fsPath ?? dirname([given.program ?? ''].flat()[0]),
    host: hostSetting(folder),
    window: !given.browser,
    ...given,
    relaysPage: true,
  }),
};

function commandFor(
  { cwd, host, browser, window }: vscode.DebugConfiguration,
  context: vscode.ExtensionContext,
): Command {
  if (host) return installedCommand(cwd, 'debug', 'A host module');
  if (!window) return installedCommand(cwd, 'debug', `A launch with ${browser ? '"browser"' : '"window": false'}`);
  return ownCommand(context, 'debug');
}

function tracker(session: vscode.DebugSession, panel: PicturePanel): vscode.DebugAdapterTracker {
  let hasEnded = false;
  return {
    onDidSendMessage({ type, event, body }: Dap.Event): void {
      if (type !== 'event') return;
      if (event === OPEN_PAGE) panel.openPage(session, body.html);
      else if (event === TO_PAGE) panel.postToPage(session, body.text);
      else if (event === 'stopped') void panel.showPicture(session);
      else if (event === 'exited') hasEnded = true;
    },
    onWillReceiveMessage({ command }: Dap.Request): void {
      if (command === 'continue') panel.focus(session);
      else if (command === 'disconnect') panel.forget(session, hasEnded);
    },
    onWillStopSession: () => panel.forget(session, hasEnded),
  };
}

export function registerDebugging(context: vscode.ExtensionContext): vscode.Disposable {
  const { debug } = vscode;
  const panel = new PicturePanel();
  return vscode.Disposable.from(
    debug.registerDebugConfigurationProvider(LANGUAGE, configurations),
    debug.registerDebugAdapterDescriptorFactory(LANGUAGE, {
      createDebugAdapterDescriptor({ configuration }) {
        const { command, args, options } = commandFor(configuration, context);
        return new vscode.DebugAdapterExecutable(command, args, options);
      },
    }),
    debug.registerDebugAdapterTrackerFactory(LANGUAGE, {
      createDebugAdapterTracker: (session) => tracker(session, panel),
    }),
    vscode.commands.registerCommand(COMMANDS.stepFrame, () => debug.activeDebugSession?.customRequest('stepFrame')),
  );
}
