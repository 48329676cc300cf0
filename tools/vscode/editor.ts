// Real VS Code, as code-server on this machine's loopback, with the extension installed and Chromium at the controls.
import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Frame, Locator, Page } from 'playwright-core';
import { chromiumOptions, launchChromium } from '../../node-host/browser/launch.ts';

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);
const SETTINGS = {
  'telemetry.telemetryLevel': 'off',
  'extensions.autoCheckUpdates': false,
  'security.workspace.trust.startupPrompt': 'never',
  'security.workspace.trust.banner': 'never',
  'workbench.startupEditor': 'none',
  'workbench.colorTheme': 'Default Dark Modern',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.reduceMotion': 'on',
  'editor.cursorBlinking': 'solid',
  'remote.autoForwardPorts': false,
  'debug.internalConsoleOptions': 'neverOpen',
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  'files.autoSave': 'off',
  'debug.toolBarLocation': 'commandCenter',
};

export async function eventually<T>(what: string, look: () => T | Promise<T>): Promise<NonNullable<T>> {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await new Promise((go) => setTimeout(go, 250))) {
    const seen = await Promise.resolve()
      .then(look)
      .catch(() => undefined);
    if (seen) return seen;
  }
  throw new Error(`Never saw ${what}.`);
}

export class Editor {
  readonly page: Page;
  readonly close: () => Promise<void>;
  private readonly url: string;

  private constructor(page: Page, url: string, close: () => Promise<void>) {
    this.page = page;
    this.url = url;
    this.close = close;
  }

  /** All that it stores goes under `home`. */
  static async start(vsix: string, home: string): Promise<Editor> {
    mkdirSync(join(home, 'code-server/User'), { recursive: true });
    writeFileSync(join(home, 'code-server/User/settings.json'), JSON.stringify(SETTINGS));
    const env = { ...process.env, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, EXTENSIONS_GALLERY: '{}' };
    const command = process.env.CODE_SERVER ?? 'code-server';
    const folder = ['--extensions-dir', join(home, 'extensions')];
    execFileSync(command, [...folder, '--install-extension', vsix], { env });
    const flags = '--bind-addr 127.0.0.1:0 --auth none --disable-telemetry --disable-update-check --disable-proxy';
    const server = spawn(command, [...folder, ...flags.split(' ')], {
      env,
      detached: true,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    process.once('exit', () => process.kill(-(server.pid as number), 'SIGKILL'));
    let url: string | undefined;
    createInterface(server.stdout).on('line', (line) => {
      url ??= /http:\/\/127\.0\.0\.1:\d+\//.exec(line)?.[0];
    });
    const browser = await launchChromium({ args: [...(chromiumOptions().args ?? []), '--disable-gpu-compositing'] });
    const page = await browser.newPage({ viewport: { width: 1400, height: 800 } });
    page.setDefaultTimeout(PATIENCE_MS);
    return new Editor(page, await eventually('code-server start', () => url), () => browser.close());
  }

  async openFolder(folder: string): Promise<void> {
    await this.page.goto(`${this.url}?folder=${encodeURIComponent(folder)}`);
    await this.page.locator('.explorer-item').first().waitFor();
  }

  /** Types into the quick-open box and takes the first choice, once it shows `expected`. */
  async quickOpen(text: string, expected = text): Promise<void> {
    const { page } = this;
    await page
      .locator('.command-center-center')
      .first()
      .click({ position: { x: 4, y: 8 } });
    await page.locator('.quick-input-box input').fill(text);
    await page.locator('.quick-input-list .monaco-list-row.focused', { hasText: expected }).waitFor();
    await page.keyboard.press('Enter');
  }

  command(title: string): Promise<void> {
    return this.quickOpen(`>${title}`, title);
  }

  async goTo(file: string, line: number, column = 1): Promise<void> {
    await this.quickOpen(`${file}:${line}:${column}`, file);
    await this.shown('.statusbar-item', `Ln ${line}, Col ${column}`);
  }

  async shown(selector: string, hasText?: string | RegExp): Promise<Locator> {
    const found = this.page.locator(selector, { hasText }).filter({ visible: true }).first();
    await found.waitFor();
    return found;
  }

  /** The webview that holds such an element. */
  webviewWith(selector: string): Promise<Frame> {
    return eventually(`a webview with ${selector}`, async () => {
      for (const frame of this.page.frames().slice(1))
        if (await frame.locator(selector).first().isVisible()) return frame;
      return undefined;
    });
  }
}
