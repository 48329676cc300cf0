// Long runs that must keep memory flat and leave no OpenGL object behind. `npm run soak -- 0.1` runs a tenth.
import type { Gi } from '../gi-bindings/scene/gi.ts';
import { liveObjects } from '../node-host/gl/contexts.ts';
import { createScript, loadScript, type Script } from '../node-host/index.ts';
import { packagePath } from '../node-host/package-root.ts';

const share = Number(process.argv[2] ?? 1);
const MEGABYTE = 2 ** 20;
const STAGES = 10;
/** Growth allowed after the second stage, in megabytes. */
const ALLOWED = { heap: 4, process: 40 };
const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Space', 'Enter'];

const tetris = loadScript(packagePath('samples', 'tetris', 'tetris.sf'));
const start = (): Script => createScript(tetris, { width: 88, height: 104 });

/** Disposes of a script, and fails if its context still has an object. */
function finish(script: Script): void {
  const { device } = (script.get('Экран') as Gi).context;
  // Counted as the context is handed back, since the host would destroy one that leaks.
  const dispose = device.dispose.bind(device);
  device.dispose = (): void => {
    dispose();
    if (liveObjects(device.gl) > 0) throw new Error(`${liveObjects(device.gl)} OpenGL objects are left.`);
  };
  script.dispose();
}

async function soak(title: string, stage: () => Promise<void>): Promise<void> {
  const heap: number[] = [];
  const resident: number[] = [];
  for (let done = 0; done < STAGES; done++) {
    await stage();
    globalThis.gc?.();
    const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
    heap.push(Math.round((heapUsed + arrayBuffers) / MEGABYTE));
    resident.push(Math.round(rss / MEGABYTE));
  }
  const growth = (sizes: number[]): number => sizes[STAGES - 1] - Math.max(sizes[1], sizes[2]);
  const flat = growth(heap) <= ALLOWED.heap && growth(resident) <= ALLOWED.process;
  console.log(
    `${title}: ${flat ? 'flat' : 'GROWS'}\n  heap, MB:    ${heap.join(' ')}\n  process, MB: ${resident.join(' ')}`,
  );
  if (!flat) process.exitCode = 1;
}

const frames = Math.ceil(100_000 * share);
const game = start();
let keyState = 1;
await soak(`${frames} frames of Tetris`, async () => {
  for (let drawn = 0; drawn < frames / STAGES; drawn += 5) {
    keyState = (keyState * 75) % 65537;
    game.send({ type: 'keydown', code: KEYS[keyState % KEYS.length] });
    await game.step(5);
  }
});
finish(game);

const scripts = Math.ceil(1000 * share);
await soak(`${scripts} scripts made and disposed`, async () => {
  for (let made = 0; made < scripts / STAGES; made++) {
    const script = start();
    await script.step(2);
    finish(script);
  }
});
