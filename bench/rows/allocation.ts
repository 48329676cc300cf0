import { getHeapStatistics } from 'node:v8';
import { packagePath } from '../../node-host/package-root.ts';
import { builtNode } from '../built.ts';
import { median } from '../measure.ts';
import { printTable } from '../report.ts';

const SAMPLES = ['gear', 'tetris', 'orrery', 'swarm'];
const WARM_UP = 300;
const FRAMES = 101;

/** What a steady frame adds to the JavaScript heap, the script's own values included. */
export async function allocation(): Promise<void> {
  const { createScript, loadScript } = await builtNode();
  const cells: string[] = [];
  for (const name of SAMPLES) {
    const script = createScript(loadScript(packagePath('samples', name, `${name}.sf`)), { width: 64, height: 64 });
    await script.step(WARM_UP);
    const growth: number[] = [];
    for (let frame = 0; frame < FRAMES; frame++) {
      const before = getHeapStatistics().used_heap_size;
      await script.step();
      growth.push(getHeapStatistics().used_heap_size - before);
    }
    script.dispose();
    // The median leaves out the frames in which garbage was collected.
    cells.push((median(growth) / 1000).toFixed(0));
  }
  printTable('Heap allocated in a steady frame, KB', SAMPLES, [cells]);
}
