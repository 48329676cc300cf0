import { randomBytes } from 'node:crypto';
import { expect, it, onTestFinished } from 'vitest';
import { ChromiumHost } from '../../web-host/test-support/chromium-host.ts';
import { runScript } from '../create-script.ts';
import { loadPicture } from '../picture-files.ts';
import { Sandbox } from '../test-support/sandbox.ts';
import { ENDLESS, filled } from '../test-support/scripts.ts';

const HOST = `import { method } from 'sunflurry-host';
export default {
  functions: { Where: () => typeof document },
  libraries: [{ functions: { Seven: method({ params: [], run: () => 7 }) } }],
};`;

it('runs a project in the browser as it runs without: files, clock, input, frames and a host module', async () => {
  const box = new Sandbox({
    'игра/sunflurry.json': '{ "scripts": ["a.sf", "b.sf"], "size": "6x4", "set": { "N": 1 } }',
    'игра/a.sf': `t:=Text.Create(); t.Load("DATA.txt"); Sleep(60000); t.Save("c:\\copy.txt");
      Message(t[1]+N+Seven()+" "+Date()+" "+Random(1000)); Message(Where());`,
    'игра/b.sf': `${ENDLESS.replace('While', 'h:=GI.Init(Form.Other); While')}`,
    'игра/data.txt': 'я',
    'host.js': HOST,
    'w.json': '[{"frame":3,"type":"keydown","code":"KeyW"}]',
  });
  const args = ['run', 'игра', '--host', 'host.js', '--input', 'w.json', '--frames', '3', '--every', '2'];
  const run = (name, ...more) => box.sunflurry(...args, '--out-dir', name, '--out', `${name}/%d.png`, ...more);
  const [here, there] = await Promise.all([run('here'), run('there', '--browser')]);
  expect(here).toMatchObject({ code: 0, out: expect.stringMatching(/^я17 .*\nundefined\n$/) });
  expect(there).toEqual({
    code: 0,
    out: here.out.replace('undefined', 'object'),
    err: here.err.replaceAll('here', 'there'),
  });
  expect([box.list('there'), box.text('there/copy.txt')]).toEqual([box.list('here'), box.text('here/copy.txt')]);
  for (const name of ['2.png', '3.png']) {
    expect(await loadPicture(box.path(`there/${name}`))).toEqual(await loadPicture(box.path(`here/${name}`)));
  }
});

it("tests in the browser, with a host module that needs Node's own", async () => {
  const box = new Sandbox({
    't/a.sf': `${filled('1,0,0')} Message(Name("a/b"));`,
    't/error.sf': 'Message("before"); t:=Text.Create(); t.Load("../host.js");',
    't/slow.sf': 'While 1 Do EndDo;',
    't/slow.test.json': '{"timeout": 0.1}',
    'host.js': "import { basename } from 'node:path'; export default { functions: { Name: basename } };",
  });
  const { code, err } = await box.sunflurry('test', 't', '--browser', '--host', 'host.js', '--update');
  expect([code, err]).toEqual([
    1,
    expect.stringMatching(/before\n.*error\.sf:1:.*outside.*slow\.sf:1:.*timeout.*1 updated, 2 failed/s),
  ]);
  expect(box.text('t/a.expected.txt')).toBe('b\n');
  expect([...(await loadPicture(box.path('t/a.expected.png'))).data.subarray(0, 4)]).toEqual([255, 0, 0, 255]);
});

it('carries large files and pictures both ways whole, and keeps messages in their order', async () => {
  const bytes = randomBytes(300_000);
  const box = new Sandbox({ 'in.bin': bytes });
  const host = await ChromiumHost.open();
  onTestFinished(() => host.close());
  const text = `g:=GI.Init(,,300,200); g.glRectf(0,0,1,1); b:=Buffer.Load("in.bin"); Message(1); b.Save("out.bin"); Message(2);`;
  const here = await runScript(text, { folder: box.root });
  for (const options of [{ folder: box.root }, { files: { 'in.bin': bytes } }]) {
    const { files, picture, messages } = await host.run(text, options);
    expect([bytes.equals(files['out.bin']), Buffer.compare(picture.data, here.picture.data), messages]).toEqual([
      true,
      0,
      ['1', '2'],
    ]);
  }
});

it('names a browser that does not start', async () => {
  const box = new Sandbox({ 'a.sf': '' });
  box.env.CHROMIUM_PATH = box.path('a.sf');
  const { code, err } = await box.sunflurry('run', 'a.sf', '--browser');
  expect([code, err]).toEqual([
    1,
    expect.stringMatching(/^error: The browser .*a\.sf did not start.*CHROMIUM_PATH.*\n$/),
  ]);
});
