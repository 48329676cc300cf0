import { expect, it } from 'vitest';
import { packagePath } from './package-root.ts';
import { outcomeOf, Sandbox } from './test-support/sandbox.ts';

const TEXT = 's:=PadLeft("",1000,"я");';

// Each takes far more of the heap than its plain size, in a way of its own.
it.each([
  ['tiny records', '', 'x:=List.Create(); x.SetByName("a",1); x.GetByName("a");'],
  ['strings made of many pieces', '', 'x:=""; For j:=1 To 60 Do x:=x+"x"; EndDo; x:=List.Create(x,x,x,x);'],
  ['short pieces of long strings', TEXT, 'x:=Left(UpperCase(s),20); x:=List.Filled(10,x);'],
  ['long strings that differ at the end', 's:=PadLeft("",17000,"я");', 'x:=s+(100000+all.Size());'],
  ['the stages of a growing string', TEXT, 's:=s+"x"; x:=s; Right(s,1);'],
  ['dates', '', 'x:=List.Filled(1000); For j:=1 To 1000 Do x[j]:=Date(); EndDo;'],
  ['code', 'x:=Exec(PadLeft("",4000000,"a:=1+2; ")); Raise PopError();', ''],
])('on a small heap, %s meet the memory limit before Node does', async (_name, before, make) => {
  const box = new Sandbox({ 'a.sf': `${before} all:=List.Create(); While 1 Do ${make} all.Add(x); EndDo;` });
  const { code, err } = await outcomeOf(
    box.startNode(
      '--max-old-space-size=128',
      '--max-semi-space-size=2',
      packagePath('dist', 'node', 'cli.js'),
      'run',
      'a.sf',
    ),
  );
  expect([code, err]).toEqual([1, expect.stringContaining('The limit memory')]);
});

it('equal strings, which count once, are also stored once', async () => {
  const box = new Sandbox({
    'a.sf':
      's:=PadLeft("",100000,"я"); all:=List.Create(); For i:=1 To 1500 Do all.Add(s+"!"); Pos("!",all[i],99999); EndDo;',
  });
  const cli = packagePath('dist', 'node', 'cli.js');
  expect(await outcomeOf(box.startNode('--max-old-space-size=128', cli, 'run', 'a.sf'))).toMatchObject({
    code: 0,
    err: '',
  });
});

it('ends with a message of ours when the heap runs out before the limit', async () => {
  const box = new Sandbox({
    'a.sf': 'Text.Create().Save("a"); Message("up"); all:=List.Create(); While 1 Do all.Add(List.Create(1,2)); EndDo;',
  });
  const cli = packagePath('dist', 'node', 'cli.js');
  const child = box.startNode('--max-old-space-size=40', cli, 'run', 'a.sf', '--limit', 'memory=4000000000');
  expect(await outcomeOf(child)).toEqual({
    code: 1,
    out: 'up\n',
    err: expect.stringMatching(/^Saved out.a\n+error: The process ran out of memory\.\n.*is 40 MB.*\n$/),
  });
});
