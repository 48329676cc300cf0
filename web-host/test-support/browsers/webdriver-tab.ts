import { pictureOf } from '../screen.ts';
import type { Tab } from './tab.ts';

/** The WebDriver commands in use, by Marionette's names, each with its HTTP method and path. */
export const COMMANDS = {
  Navigate: ['POST', 'url'],
  ExecuteAsyncScript: ['POST', 'execute/async'],
  TakeScreenshot: ['GET', 'screenshot'],
  PerformActions: ['POST', 'actions'],
  ReleaseActions: ['DELETE', 'actions'],
  SetTimeouts: ['POST', 'timeouts'],
} as const;

/** Sends a command of the session, and gives its value. */
export type Send = (command: keyof typeof COMMANDS, parameters: object) => Promise<unknown>;

const KEYS = { Tab: '\uE004', Space: ' ', ArrowUp: '\uE013', ArrowDown: '\uE015' };

export async function webDriverTab(send: Send, close: () => Promise<void>): Promise<Tab> {
  await send('SetTimeouts', { script: 120_000 });
  const act = async (type: string, ...actions: object[]): Promise<void> => {
    await send('PerformActions', { actions: [{ type, id: type, actions }] });
    // WebKit would take the same turn of the wheel again for no change.
    await send('ReleaseActions', {});
  };
  return {
    async goto(url: string): Promise<void> {
      await send('Navigate', { url });
    },
    async evaluate(inPage, argument) {
      const script = `const [argument, done] = arguments;
        Promise.resolve(JSON.parse(argument)[0]).then(${inPage})
          .then((value) => ({ value }), (error) => ({ error: error + '\\n' + error?.stack }))
          .then((outcome) => done(JSON.stringify(outcome)));`;
      const answer = await send('ExecuteAsyncScript', { script, args: [JSON.stringify([argument])] });
      const { value, error } = JSON.parse(answer as string);
      if (error) throw new Error(error);
      return value;
    },
    screenshot: async () => pictureOf(Buffer.from((await send('TakeScreenshot', { full: false })) as string, 'base64')),
    click: (x, y) =>
      act(
        'pointer',
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
    wheel: (x, y, deltaY) => act('wheel', { type: 'scroll', x, y, deltaX: 0, deltaY }),
    press: (key) => act('key', { type: 'keyDown', value: KEYS[key] }, { type: 'keyUp', value: KEYS[key] }),
    close,
  };
}
