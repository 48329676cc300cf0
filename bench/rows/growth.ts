import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runScript } from '../../node-host/index.ts';
import { median } from '../measure.ts';
import { milliseconds, printTable, ratio } from '../report.ts';

const COUNT = 10_000;
const ROUNDS = 3;
const MOST_GROWTH = 15;

const each = (body: string): string => `For i:=1 To N Do ${body} EndDo;`;
const LIST = 'q:=List.Create();';
const MAP = LIST + each('q.SetByName("k"+i,i);');

/** Ordinary work that a plain array, string or folder listing makes quadratic. */
const WORK: Record<string, string> = {
  'Insert at the front': LIST + each('q.Insert(1,i);'),
  'Insert in the middle': LIST + each('q.Insert(i div 2+1,i);'),
  'Take from the front': `${LIST}${each('q.Add(i);')} While q.Size()>0 Do x:=q[1]; q.Remove(1); EndDo;`,
  'Add and remove one name': MAP + each('q.Add(1,"tmp"); q.Remove(q.FindByName("tmp"));'),
  'Remove names, oldest first': MAP + each('q.Remove(q.FindByName("k"+i));'),
  'Remove names in no order': MAP + each('q.Remove(q.FindByName("k"+((i*7919) mod N+1)));'),
  'Add to a string, testing IsEmpty': `s:="";${each('If not IsEmpty(s) Then s:=s+","; EndIf; s:=s+"item"+i;')}`,
  'Add to a string, reading its end': `s:="";${each('s:=s+"item"+i+","; x:=Right(s,1);')}`,
  'Add to a string in a List, beside many objects': `${LIST}${each('q.Add(List.Create(i,"n"+i));')}
    l:=List.Create("");${each('l[1]:=l[1]+"item"+i;')}`,
  'Save files in one folder': `t:=Text.Create("x");${each('t.Save("n"+i+".txt");')}`,
};

async function time(script: string, count: number): Promise<number> {
  const outDir = mkdtempSync(join(tmpdir(), 'sunflurry-bench-'));
  try {
    const start = performance.now();
    await runScript(script, { globals: { N: count }, outDir });
    return performance.now() - start;
  } finally {
    rmSync(outDir, { recursive: true });
  }
}

/** Each piece of work at a count and at ten times that, in a warm process. */
export async function growth(): Promise<void> {
  const rows: string[][] = [];
  for (const [name, script] of Object.entries(WORK)) {
    const [small, large]: number[][] = [[], []];
    await time(script, COUNT);
    for (let round = 0; round < ROUNDS; round++) {
      small.push(await time(script, COUNT));
      large.push(await time(script, 10 * COUNT));
    }
    const grown = median(large) / median(small);
    const verdict = grown > MOST_GROWTH ? `**${ratio(grown)}**` : ratio(grown);
    rows.push([name, milliseconds(median(small)), milliseconds(median(large)), verdict]);
  }
  printTable(
    `Ten times the count, ms; the target is ${MOST_GROWTH}x at most`,
    ['Work', '10,000', '100,000', 'Growth'],
    rows,
  );
}
