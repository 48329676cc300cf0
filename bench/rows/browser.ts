// Whole commands with `--browser` and without, on small and large inputs.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND, inScratchFolder, node, writeSuite } from '../headless/commands.ts';
import { TRIANGLE } from '../headless/small-scripts.ts';
import { race } from '../measure.ts';
import { milliseconds, printTable, ratio } from '../report.ts';

const SPINNING =
  'g:=GI.Init(Form.Window); While 1 Do g.InitiateRedraw(); g.glRotatef(g.WorldTime*90,0,0,1); g.glRectf(0,0,0.5,0.5); EndDo;';
const SAVING =
  'g:=GI.Init(,,64,64); For i:=1 To 500 Do g.glRectf(0,0,i/500,1); g.BufferSavePicture(0,0,0,0,0,2,"a"+i+".png","png"); EndDo;';

const WORK: Record<string, string[]> = {
  'A triangle to a PNG': ['run', '-e', TRIANGLE],
  'One 4096x4096 picture': ['run', '-e', SPINNING, '--frames', '1', '--size', '4096x4096', '--out', 'a.png'],
  '600 frames, the last saved': ['run', '-e', SPINNING, '--out', 'a.png'],
  '60 frames, each saved': ['run', '-e', SPINNING, '--frames', '60', '--out', 'f/%d.png'],
  '500 files saved': ['run', '-e', SAVING],
  '200,000 messages': ['run', '-e', 'For i:=1 To 200000 Do Message(i); EndDo;'],
  'A 30 MB file read': ['run', '-e', 'b:=Buffer.Load("large.bin"); Message(b.Size());'],
  '200 small picture tests': ['test', 'suite', '--channel-tolerance', '2', '--pixel-tolerance', '200'],
};

async function measureIn(folder: string): Promise<void> {
  writeSuite(folder, 200);
  writeFileSync(join(folder, 'large.bin'), new Uint8Array(30e6).fill(7));
  node(folder, COMMAND, 'test', 'suite', '--update');
  const rows: string[][] = [];
  for (const [name, args] of Object.entries(WORK)) {
    const contenders = [[], ['--browser']].map((flag) => ({
      name: flag[0] ?? 'gl',
      run: () => node(folder, COMMAND, ...args, ...flag).split('\n').length,
    }));
    const { gl, '--browser': browser } = await race(name, contenders, 3);
    rows.push([name, milliseconds(gl), milliseconds(browser), ratio(browser / gl)]);
  }
  printTable('Commands with --browser, ms', ['Work', 'With gl', 'With --browser', 'As long'], rows);
}

export function browser(): Promise<void> {
  return inScratchFolder(measureIn);
}
