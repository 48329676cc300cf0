import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Sandbox } from '../test-support/sandbox.ts';

it('profiles a run, also one that fails, and writes a .cpuprofile', async () => {
  const box = new Sandbox({ 'а.sf': 'Function Шаг()\nEndFunction\nFor i:=1 To 7 Do Шаг(); EndDo;\nRaise "stop";' });
  const { code, out, err } = await box.sunflurry('run', '--profile', 'а.sf', '--profile-out', 'times/a.cpuprofile');
  expect([code, out]).toEqual([1, '']);
  expect(err).toMatch(/ 7 {2}Шаг \(а\.sf:1\)/);
  expect(err).toMatch(/ 8 {2}а\.sf:3 {2}For i:=1/);
  const { nodes } = JSON.parse(readFileSync(box.path('times/a.cpuprofile'), 'utf8'));
  expect(nodes.at(-1).callFrame).toMatchObject({ functionName: 'Шаг', url: expect.stringMatching(/^file:/) });
});
