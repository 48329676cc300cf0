import type { Browser, LaunchOptions } from 'playwright-core';
import { ScriptError } from '../../interpreter/errors.ts';
import { thisMachine } from '../machine.ts';
import { findBrowser } from './find-browser.ts';

/** WebGL 2 in software, so that pictures do not depend on the graphics card. No host but this machine resolves. */
export function chromiumOptions(): LaunchOptions {
  return {
    executablePath: findBrowser(thisMachine()),
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      '--disable-quic',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    ],
  };
}

/** Starts the installed browser on a profile of its own, by default without a window. */
export async function launchChromium(more: LaunchOptions = {}): Promise<Browser> {
  const options = { ...chromiumOptions(), ...more };
  const { chromium } = await import('playwright-core');
  return chromium.launch(options).catch((cause: Error) => {
    const complaint = /\]\[err\] (.+)/.exec(cause.message)?.[1] ?? cause.message.split('\n')[0];
    const remedy = 'Set CHROMIUM_PATH to another Chrome, Edge or Chromium.';
    throw new ScriptError('graphics', `The browser ${options.executablePath} did not start (${complaint}). ${remedy}`, {
      cause,
    });
  });
}
