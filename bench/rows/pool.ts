// A server that draws a chart for each request: in its own process, and through a pool.
import { availableParallelism } from 'node:os';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import type { Pool } from '../../node-host/index.ts';
import { builtNode } from '../built.ts';
import { inScratchFolder } from '../headless/commands.ts';
import { median } from '../measure.ts';
import { milliseconds, printTable, printTarget } from '../report.ts';

const REQUESTS = 100;
const WARM_UP_CHARTS = 1000;
const ROUNDS = 7;

const CHART = `
g:=GI.Init(,,640,400);
g.AntiAliasing(1);
g.glClearColor(1,1,1,1);
g.glClear(g.GL_COLOR_BUFFER_BIT);
For i:=1 To values.Size() Do
  g.glColor3f(0.2,0.3+i/50,0.8);
  g.glRectf(-1+i*0.075,-0.8,-0.94+i*0.075,-0.8+values[i]/70);
EndDo;
g.TextWorldPerspective(1);
g.RenderText(title,"Arial,16,B,202020",0,12,8);
g.BufferSavePicture(0,0,0,0,0,2,"chart.png","png");`;

type Run = Pool['runScript'];
type Render = (globals: Record<string, unknown>) => ReturnType<Run>;

function request(number: number): Record<string, unknown> {
  return { title: `Chart ${number}`, values: Array.from({ length: 24 }, (_, at) => (number * 7 + at * at) % 100) };
}

/** Charts a second, and the longest that the event loop was kept waiting. */
async function serve(render: Render, requests: number, atOnce: number): Promise<{ rate: number; stall: number }> {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  let next = 0;
  const client = async (): Promise<void> => {
    while (next < requests) if (!(await render(request(next++))).files['chart.png']) throw new Error('No chart came.');
  };
  delay.enable();
  const start = performance.now();
  await Promise.all(Array.from({ length: atOnce }, client));
  const rate = (1000 * requests) / (performance.now() - start);
  delay.disable();
  return { rate, stall: delay.max / 1e6 };
}

function charts(run: Run, picture: boolean): Render {
  return (globals) => run(CHART, { globals, picture });
}

/** Every process draws as many charts, so that V8 has optimised each as far. */
async function warmUp(here: Run, pooled: Run): Promise<void> {
  const alone = await serve(charts(here, false), WARM_UP_CHARTS, 1);
  const shared = await serve(charts(pooled, false), WARM_UP_CHARTS * availableParallelism(), REQUESTS);
  const rows = [
    ['One process', alone.rate.toFixed(0)],
    ['The pool', shared.rate.toFixed(0)],
  ];
  printTable(
    `The first ${WARM_UP_CHARTS} charts of each process, its start included`,
    ['How', 'Charts a second'],
    rows,
  );
}

async function measure(here: Run, pooled: Run, picture: boolean): Promise<void> {
  const ways = [
    { name: 'One process, one request at a time', atOnce: 1, run: here },
    { name: `One process, ${REQUESTS} at once`, atOnce: REQUESTS, run: here },
    { name: `The pool, ${REQUESTS} at once`, atOnce: REQUESTS, run: pooled },
  ].map((way) => ({ ...way, rates: [] as number[], stalls: [] as number[] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { run, atOnce, rates, stalls } of ways) {
      const { rate, stall } = await serve(charts(run, picture), REQUESTS, atOnce);
      rates.push(rate);
      stalls.push(stall);
    }
  }
  const rows = ways.map(({ name, rates, stalls }) => [name, median(rates).toFixed(0), milliseconds(median(stalls))]);
  const title = `Charts of 640x400 as PNG files, ${picture ? 'and as raw pixels' : 'with picture: false'}`;
  printTable(title, ['How', 'Charts a second', 'Longest stall of the event loop, ms'], rows);
  const [alone, together, shared] = ways.map(({ rates }) => median(rates));
  printTarget('The pool against the best of one process', shared / Math.max(alone, together), 1.6);
}

export function pool(): Promise<void> {
  return inScratchFolder(async () => {
    const { createPool, runScript } = await builtNode();
    await using workers = createPool();
    await warmUp(runScript, workers.runScript);
    await measure(runScript, workers.runScript, false);
    await measure(runScript, workers.runScript, true);
  });
}
