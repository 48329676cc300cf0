import { expect, it } from 'vitest';
import { packagePath } from '../node-host/package-root.ts';
import { outcomeOf, Sandbox } from '../node-host/test-support/sandbox.ts';

const PROGRAM = `import { createInterpreter } from 'sunflurry-host';
import { createPool, createScript } from 'sunflurry-host/node';

interface Point { x: number; tags: readonly string[] }
interface Chart { title: string; points: Point[] }
declare const chart: Chart;

using script = createScript('', { globals: chart });
script.set('chart', chart);
await script.call('Draw', chart.points, new Float32Array(2));
createInterpreter('', { globals: { chart } });
await using pool = createPool();
await pool.runScript('', { globals: chart });
// @ts-expect-error
script.set('chart', Symbol());`;

it('compiles a Node program that has no DOM library, and types its data by interfaces', async () => {
  const box = new Sandbox({ 'a.ts': PROGRAM });
  box.installPackage();
  const flags = ['--noEmit', '--strict', '--lib', 'es2023', '--module', 'nodenext', '--types', 'node'];
  const tsc = box.startNode(packagePath('node_modules/typescript/bin/tsc'), ...flags, 'a.ts');
  expect(await outcomeOf(tsc)).toEqual({ code: 0, out: '', err: '' });
});
