// The code of a page that runs a script for `sunflurry debug`, where the user sees it and gives it input.
import { Debuggee } from '../../gi-bindings/debugging/debuggee.ts';
import { type AdapterSide, link, type PageSide } from '../../gi-bindings/debugging/page-link.ts';
import { DEFAULT_SIZE, type HostOptions } from '../../gi-bindings/script/host-options.ts';
import { doRemoteJob, type RemoteJob } from '../../gi-bindings/script/remote-run.ts';
import { type Keeping, type RunResult, runOnce } from '../../gi-bindings/script/run-once.ts';
import type { ScriptInput } from '../../interpreter/options.ts';
import { parser } from '../../lang/parser.ts';
import type { WebOptions } from '../options.ts';
import { WebScript } from '../web-script.ts';
import { loadHost, type PageHost } from './load-host.ts';

/** VS Code gives a webview this function, and the adapter gives one like it to a page of its own browser. */
declare function acquireVsCodeApi(): { postMessage(text: string): void };

const STEPS = ['next', 'stepIn', 'stepOut', 'stepFrame'];
/** After this long, a step is taken for a run, which the user may want to see and play. */
const LONG_STEP_MS = 500;

function addCanvas(): HTMLCanvasElement {
  return document.body.appendChild(document.createElement('canvas'));
}

const [canvas, still] = [addCanvas(), addCanvas()];
still.id = 'still';
const heldKeys = new Map<string, string>();
let debuggee: Debuggee | undefined;
let script: WebScript | undefined;
let releasing: ReturnType<typeof setTimeout> | undefined;

/** A window shows only finished frames, so the picture as it stands is laid over it. */
function showStill(): void {
  const picture = script?.readPixels();
  if (picture === undefined) return;
  const { width, height, data } = picture;
  Object.assign(still, { width, height, hidden: false });
  still.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(data), width), 0, 0);
}

function hold(): void {
  clearTimeout(releasing);
  canvas.inert = true;
  showStill();
  // Their release will go to the editor.
  for (const [code, key] of heldKeys) script?.send({ type: 'keyup', code, key });
  heldKeys.clear();
}

function release(): void {
  still.hidden = true;
  canvas.inert = false;
}

/** At a stop the editor takes the focus and the keys. The script must not hear of that: a game would pause itself. */
function shieldFromEditor(): void {
  const shield = (event: Event): void => void (canvas.inert && event.target !== window && event.stopPropagation());
  for (const type of ['blur', 'pointermove']) addEventListener(type, shield, { capture: true });
  canvas.addEventListener('keydown', ({ code, key }) => heldKeys.set(code, key));
  canvas.addEventListener('keyup', ({ code }) => heldKeys.delete(code));
  addEventListener('focus', () => canvas.focus());
}

/** Its last picture stays, even when it has failed. */
class ShownScript extends WebScript {
  override dispose(): void {
    clearTimeout(releasing);
    showStill();
    super.dispose();
  }
}

function run(input: ScriptInput, given: HostOptions, keeping: Keeping): Promise<RunResult> {
  const { width = DEFAULT_SIZE.width, height = DEFAULT_SIZE.height, systemFonts = false } = given;
  const options: WebOptions = { ...given, width, height, systemFonts, parser, canvas, openCanvas: addCanvas };
  const create = (all: WebOptions): WebScript => {
    script = new ShownScript(input, all);
    return script;
  };
  return runOnce(create, options, { ...keeping, onCreate: debuggee?.take });
}

const editor = acquireVsCodeApi();
const adapter: AdapterSide = link<AdapterSide, PageSide>(
  {
    doJob({ host, ...job }: RemoteJob & { host?: PageHost }, options) {
      debuggee = new Debuggee(options, (event, body) => {
        if (event === 'stopped') hold();
        adapter.emit(event, body);
      });
      return doRemoteJob(job, adapter.askNode, run, async () => host && loadHost(host));
    },
    answer(command, args) {
      const reply = debuggee?.answer(command, args) ?? { failure: 'The script has not started.' };
      if (command === 'continue') {
        release();
        canvas.focus();
      } else if (STEPS.includes(command)) {
        clearTimeout(releasing);
        releasing = setTimeout(release, LONG_STEP_MS);
      } else if (command === 'evaluate' && debuggee?.isStopped) showStill();
      return reply;
    },
  },
  {
    send: (text) => editor.postMessage(text),
    listen: (listener) => addEventListener('message', ({ data }) => typeof data === 'string' && listener(data)),
  },
);

still.hidden = true;
canvas.tabIndex = 0;
shieldFromEditor();
canvas.focus();
adapter.ready();
