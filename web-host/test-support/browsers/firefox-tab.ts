// Firefox takes WebDriver's commands itself, through Marionette: JSON on a socket, each message after `LENGTH:`.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { join } from 'node:path';
import { BrowserProcess } from './browser-process.ts';
import type { Tab } from './tab.ts';
import { webDriverTab } from './webdriver-tab.ts';

const PREFERENCES = {
  'marionette.port': 0,
  'webgl.force-enabled': true,
  'general.smoothScroll': false,
  // It can resolve no host, and has no errands of its own.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.update.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
};

async function* messagesOn(socket: Socket): AsyncGenerator<unknown> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    for (let start = bytes.indexOf(':') + 1; start > 0; start = bytes.indexOf(':') + 1) {
      const end = start + Number.parseInt(bytes.toString('latin1', 0, start), 10);
      if (bytes.length < end) break;
      yield JSON.parse(bytes.toString('utf8', start, end));
      bytes = bytes.subarray(end);
    }
  }
}

export async function openFirefox(): Promise<Tab> {
  const firefox = new BrowserProcess();
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  writeFileSync(join(firefox.home, 'user.js'), lines.join('\n'));
  const args = ['--marionette', '--no-remote', '--profile', firefox.home, '--width', '800', '--height', '760'];
  const socket = await firefox.start('firefox-esr', args, async () => {
    const opening = connect(Number(readFileSync(join(firefox.home, 'MarionetteActivePort'), 'utf8')), '127.0.0.1');
    await once(opening, 'connect');
    return opening;
  });
  const messages = messagesOn(socket);
  // Its greeting.
  await messages.next();
  let count = 0;
  const send = async (command: string, parameters: object): Promise<unknown> => {
    const text = JSON.stringify([0, count++, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  };
  await send('NewSession', {});
  return webDriverTab(send, () => {
    socket.destroy();
    return firefox.stop();
  });
}
