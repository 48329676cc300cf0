// WebKitGTK's MiniBrowser, which has no traffic of its own. Like Safari 16, it has no WebGL on an OffscreenCanvas.
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { BrowserProcess } from './browser-process.ts';
import type { Tab } from './tab.ts';
import { COMMANDS, webDriverTab } from './webdriver-tab.ts';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function openWebKit(): Promise<Tab> {
  const port = await freePort();
  const request = async (method: string, path: string, parameters?: object): Promise<unknown> => {
    const body = method === 'POST' ? JSON.stringify(parameters) : undefined;
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  const driver = new BrowserProcess();
  await driver.start('WebKitWebDriver', [`--port=${port}`], () => request('GET', 'status'));
  const { sessionId } = (await request('POST', 'session', { capabilities: {} })) as { sessionId: string };
  return webDriverTab(
    (command, parameters) => request(COMMANDS[command][0], `session/${sessionId}/${COMMANDS[command][1]}`, parameters),
    () => driver.stop(),
  );
}
