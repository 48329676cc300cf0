import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { DebugClient } from '@vscode/debugadapter-testsupport';
import { decode } from 'fast-png';
import { describe, expect, it, onTestFinished } from 'vitest';
import { launchChromium } from '../browser/launch.ts';
import { Sandbox } from '../test-support/sandbox.ts';
import { FROM_PAGE, OPEN_PAGE, TO_PAGE } from './relay.ts';

const LIBRARY = `Function Сумма(Список)
  // Складывает.
  Итог:=0;
  For i:=1 To Список.Size() Do
    Итог:=Итог+Список[i];
  EndDo;
  Exit Итог;
EndFunction`.replaceAll('\n', '\r\n');
const MAIN = `Числа:=List.Create(); For n:=1 To 300 Do Числа.Add(n); EndDo;
Message(Имя+Код+Сумма(Числа));
Крик();
Try Raise "поймана"; Except EndTry;
Message(1/0);`;
const DRAWING = `Экран:=GI.Init(Form.View); Экран.LinkEvent("OnDraw","Рисуй"); Экран.LinkEvent("OnNewInput","Ввод");
Function Рисуй(g)
  g.glClearColor(1,0,0,1); g.glClear(g.GL_COLOR_BUFFER_BIT);
  g.glClearColor(0,1,0,1); g.glClear(g.GL_COLOR_BUFFER_BIT);
EndFunction
Function Ввод(g,a,Тип,Клавиша)
  If Тип=11 Then
    Message(Клавиша);
  ElseIf Тип=21 Then Message("blur"); EndIf;
EndFunction
While 1 Do Экран.InitiateRedraw(); EndDo;`;
const inWindows1251 = createSinglebyteEncoder('windows-1251');
const FILES = {
  'моя игра/sunflurry.json': JSON.stringify({ scripts: ['общее/*.sfm', 'главный.sf'], encoding: 'windows-1251' }),
  'моя игра/общее/сумма.sfm': inWindows1251(LIBRARY),
  'моя игра/главный.sf': inWindows1251(MAIN),
  'host.js': 'export default { functions: { Крик() { console.log("крик"); process.stdout.write("ещё\\n"); } } };',
  'окно.sf': DRAWING,
  'потоки.sf':
    'Function Ждать(n)\n  Sleep(n);\nEndFunction\nMutex.ExecuteFunctionInSeparateThread("Ждать",0,500); Sleep(1);\nx:=1;',
  'ошибка.sf': 'x:=(;',
};

/** An editor, on the built command. */
async function startClient(initialize = {}) {
  const box = new Sandbox(FILES);
  const adapter = box.start('debug');
  const client = new DebugClient('', '', 'sunflurry');
  client.connect(adapter.stdout, adapter.stdin);
  const seen = { stream: '', stdout: '', stderr: '', console: '' };
  adapter.stdout.on('data', (bytes) => (seen.stream += bytes.toString('latin1')));
  client.on('output', ({ body }) => (seen[body.category] += body.output));
  const next = (event) => new Promise((resolve) => client.once(event, ({ body }) => resolve(body)));
  const ask = async (command, args?) => (await client.send(command, args)).body;
  await ask('initialize', { adapterID: 'sunflurry', ...initialize });
  const editor = {
    ...{ box, adapter, client, seen, next, ask },
    launch: (args) => Promise.all([next('initialized'), ask('launch', args)]),
    breakAt: async (name, ...breakpoints) =>
      (await ask('setBreakpoints', { source: { path: box.path(name) }, breakpoints })).breakpoints,
    async stopAfter(action, args = { threadId: 1 }) {
      const [stop] = await Promise.all([next('stopped'), typeof action === 'string' ? ask(action, args) : action()]);
      const { stackFrames: stack } = await ask('stackTrace', { threadId: stop.threadId });
      return { ...stop, stack, line: stack[0].line, frameId: stack[0].id };
    },
    variables: async ({ variablesReference }, more?) =>
      (await ask('variables', { variablesReference, ...more })).variables,
    async colour() {
      const { png, frame } = await ask('picture');
      return [frame, ...decode(Buffer.from(png, 'base64')).data.slice(0, 3)];
    },
  };
  return editor;
}

it('debugs a Windows-1251 project with Cyrillic names, from one of its files', async () => {
  const { box, seen, next, ask, launch, breakAt, stopAfter, variables } = await startClient();
  await launch({ program: 'моя игра/общее/сумма.sfm', host: 'host.js', set: { Имя: 'итог ', Код: '07' } });
  const library = 'моя игра/общее/сумма.sfm';
  expect(await breakAt(library, { line: 2 }, { line: 5, condition: 'i=3' }, { line: 7, condition: '(' })).toMatchObject(
    [
      { verified: true, line: 3 },
      { verified: true, line: 5 },
      { verified: false, message: expect.any(String) },
    ],
  );
  expect((await stopAfter('configurationDone')).stack).toMatchObject([
    { name: 'Сумма', line: 3, source: { name: 'сумма.sfm', path: box.path(library) } },
    { name: '(module body)', line: 2, source: { path: box.path('моя игра/главный.sf') } },
  ]);

  const { frameId } = await stopAfter('continue');
  const [locals] = (await ask('scopes', { frameId })).scopes;
  const [list, ...numbers] = await variables(locals);
  expect(numbers.map(({ name, value }) => `${name}=${value}`).sort()).toEqual(['i=3', 'Итог=3']);
  expect(list).toMatchObject({ name: 'Список', indexedVariables: 300 });
  expect(await variables(list, { filter: 'indexed', start: 200, count: 1 })).toMatchObject([
    { name: '[201]', value: '201' },
  ]);
  await ask('setVariable', { variablesReference: list.variablesReference, name: '[201]', value: '0' });
  await ask('setVariable', { variablesReference: locals.variablesReference, name: 'Итог', value: 'Итог+1' });
  expect((await ask('evaluate', { expression: 'Итог*Список.Size()', frameId })).result).toBe('1200');
  await expect(ask('evaluate', { expression: 'Крик()', frameId, context: 'hover' })).rejects.toThrow('would run code');

  expect(await stopAfter('next')).toMatchObject({ reason: 'step', line: 4 });
  await expect(variables(locals)).rejects.toThrow('earlier stop');
  expect((await stopAfter('stepOut')).stack).toMatchObject([{ line: 3 }]);
  await ask('setExceptionBreakpoints', { filters: ['all'] });
  expect(await stopAfter('continue')).toMatchObject({ reason: 'exception', line: 4, text: 'поймана' });
  await ask('setExceptionBreakpoints', { filters: ['uncaught'] });
  expect(await stopAfter('continue')).toMatchObject({ reason: 'exception', line: 5 });
  expect((await ask('exceptionInfo', { threadId: 1 })).description).toContain('divisor is zero');
  const [exit] = await Promise.all([next('exited'), next('terminated'), ask('continue', { threadId: 1 })]);
  expect(exit).toEqual({ exitCode: 1 });
  expect(seen).toMatchObject({ stdout: 'итог 0744950\nкрик\nещё\n', stderr: expect.stringContaining('главный.sf:5:') });

  const [before, ...parts] = seen.stream.split(/Content-Length: (\d+)\r\n\r\n/);
  expect([before, ...parts.filter((part, at) => at % 2 === 1 && part.length !== Number(parts[at - 1]))]).toEqual(['']);
});

it('shows every thread with its stack, and stops at a condition that fails', async () => {
  const { seen, ask, launch, breakAt, stopAfter } = await startClient();
  await launch({ program: 'потоки.sf' });
  await breakAt('потоки.sf', { line: 5, condition: '1/0' });
  expect(await stopAfter('configurationDone')).toMatchObject({ threadId: 1, line: 5 });
  expect(seen.stderr).toMatch(/condition failed.*divisor is zero/);
  const [, other] = (await ask('threads')).threads;
  const [frame] = (await ask('stackTrace', { threadId: other.id })).stackFrames;
  expect(frame).toMatchObject({ name: 'Ждать', line: 2 });
  expect((await ask('evaluate', { expression: 'n', frameId: frame.id })).result).toBe('500');
});

it('says why a launch fails', async () => {
  const { ask } = await startClient();
  for (const [args, message] of [
    [{}, 'It needs "program"'],
    [{ program: 'нет.sf' }, 'нет.sf'],
    [{ program: 'ошибка.sf' }, 'ошибка.sf:1:4'],
    [{ program: 'окно.sf', size: 'big' }, /"size".*such as 640x480/],
    [{ program: 'окно.sf', profile: true }, 'sunflurry run --profile'],
  ])
    await expect(ask('launch', args)).rejects.toThrow(message);
});

it('steps by frames, shows the picture in the middle of one, and ends as `run` does', async () => {
  const { box, adapter, next, ask, launch, breakAt, stopAfter, variables, colour } = await startClient({
    linesStartAt1: false,
  });
  await launch({ program: 'окно.sf', size: '8x8', frames: 3, out: 'кадр.png', stopOnEntry: true });
  await breakAt('окно.sf', { line: 3 });
  expect(await stopAfter('configurationDone')).toMatchObject({ reason: 'entry', line: 0 });
  await expect(ask('picture')).rejects.toThrow('no GI');
  const { line, frameId } = await stopAfter('continue');
  expect([line, ...(await colour())]).toEqual([3, 0, 255, 0, 0]);
  const state = (await ask('scopes', { frameId })).scopes.find(({ name }) => name === 'OpenGL');
  const group = (await variables(state)).find(({ name }) => name === 'colorBuffer');
  expect((await variables(group))[0]).toMatchObject({ name: 'GL_COLOR_CLEAR_VALUE', value: '1, 0, 0, 1' });
  await breakAt('окно.sf');
  expect(await stopAfter('stepFrame')).toMatchObject({ reason: 'frame' });
  expect(await colour()).toEqual([1, 0, 255, 0]);
  const [exit] = await Promise.all([next('exited'), ask('continue', { threadId: 1 })]);
  expect([exit, box.has('кадр.png')]).toEqual([{ exitCode: 0 }, true]);
  await Promise.all([ask('disconnect'), new Promise((ended) => adapter.on('exit', ended))]);
});

describe.skipIf(process.env.HOSTS === 'headless')('a window that the client shows', () => {
  it('is played up to a breakpoint, and does not hear what the user does at the stop', async () => {
    const [editor, browser] = await Promise.all([startClient(), launchChromium()]);
    const { client, seen, ask, launch, breakAt, stopAfter, colour } = editor;
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.exposeFunction('post', (text) => void ask(FROM_PAGE, { text }));
    await page.evaluate('void (acquireVsCodeApi = () => ({ postMessage: post }))');
    client.on(OPEN_PAGE, ({ body }) => page.setContent(body.html));
    client.on(TO_PAGE, ({ body }) => page.evaluate((text) => postMessage(text, '*'), body.text).catch(() => {}));
    await launch({ program: 'окно.sf', size: '8x8', window: true, relaysPage: true });
    await breakAt('окно.sf', { line: 4 });
    await stopAfter('configurationDone');
    expect(await colour()).toEqual([0, 255, 0, 0]);
    const still = (canvas) => [canvas.hidden, ...canvas.getContext('2d').getImageData(0, 0, 1, 1).data];
    expect(await page.locator('#still').evaluate(still)).toEqual([false, 255, 0, 0, 255]);
    await page.mouse.click(5, 5);
    await page.keyboard.press('KeyB');

    await breakAt('окно.sf', { line: 8 });
    await ask('continue', { threadId: 1 });
    expect(await stopAfter(() => page.keyboard.press('KeyA'))).toMatchObject({ line: 8 });
    await ask('continue', { threadId: 1 });
    expect(await stopAfter('pause')).toMatchObject({ reason: 'pause' });
    expect(seen.stdout).toBe('65\n');
  });
});
