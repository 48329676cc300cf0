import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createProtocolConnection } from 'vscode-languageserver-protocol/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { Sandbox } from '../test-support/sandbox.ts';

const LIBRARY = '// Рисует кадр.\r\nFunction Рисуй(aGI)\r\n  aGI.glEnd(); Крик(Уровень);\r\nEndFunction\r\n';
const MAIN = 'Экран:=GI.Init(,,8,8);\nЭкран.LinkEvent("OnDraw","Рисуй");\nMesage("😀"); Рисуй(Экран);\n';
const inWindows1251 = createSinglebyteEncoder('windows-1251');
const PROJECT = {
  'моя игра/sunflurry.json': JSON.stringify({
    scripts: ['общее/*.sfm', { path: 'главный.sf', encoding: 'utf-8' }],
    encoding: 'windows-1251',
    set: { Уровень: 1 },
  }),
  'моя игра/общее/кадр.sfm': inWindows1251(LIBRARY),
  'моя игра/главный.sf': MAIN,
  'моя игра/host.js': 'console.log("loaded"); export default { functions: { Крик() {} } };',
};

/** An editor, on the built command. */
async function startEditor(initializationOptions?) {
  const box = new Sandbox(PROJECT);
  const server = box.start('lsp', '--stdio');
  const connection = createProtocolConnection(server.stdout, server.stdin);
  const uriOf = (name) => pathToFileURL(box.path(`моя игра/${name}`)).href;
  const published = new Map();
  connection.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) =>
    published.set(uri, diagnostics),
  );
  connection.listen();
  onTestFinished(() => connection.dispose());
  const { capabilities } = await connection.sendRequest('initialize', {
    processId: null,
    rootUri: uriOf(''),
    capabilities: {},
    initializationOptions,
  });
  await connection.sendNotification('initialized', {});
  let version = 1;
  const notify = (what, uri, more?) =>
    connection.sendNotification(`textDocument/${what}`, { textDocument: { uri, version: ++version }, ...more });
  return {
    box,
    server,
    connection,
    capabilities,
    uriOf,
    open: (uri, text) =>
      connection.sendNotification('textDocument/didOpen', {
        textDocument: { uri, text, version, languageId: 'sunflurry' },
      }),
    close: (uri) => notify('didClose', uri),
    type: (uri, where, text) => notify('didChange', uri, { contentChanges: [{ range: where, text }] }),
    ask: (what, uri, more?) => connection.sendRequest(`textDocument/${what}`, { textDocument: { uri }, ...more }),
    shows: (uri, ...messages) =>
      vi.waitFor(
        () =>
          expect(published.get(uri)?.map(({ message }) => message)).toEqual(
            messages.map((part) => expect.stringContaining(part)),
          ),
        20_000,
      ),
  };
}

const at = (line, character) => ({ position: { line, character } });
const range = (line, from, to) => ({ start: { line, character: from }, end: { line, character: to } });
const edited = (text, edits) => TextDocument.applyEdits(TextDocument.create('', '', 1, text), edits);

it('serves a project with Cyrillic names, paths and two encodings', { timeout: 60_000 }, async () => {
  const editor = await startEditor({ host: 'host.js' });
  const { ask, connection } = editor;
  const [main, library] = ['главный.sf', 'общее/кадр.sfm'].map(editor.uriOf);
  await editor.open(main, MAIN);
  await editor.shows(main, 'Did you mean Message?');

  const [fix] = await ask('codeAction', main, { range: range(2, 1, 1), context: { diagnostics: [] } });
  expect(fix.edit.changes[main]).toEqual([{ range: range(2, 0, 6), newText: 'Message' }]);
  await editor.type(main, range(2, 0, 6), 'Message');
  await editor.shows(main);

  expect(await ask('definition', main, at(1, 28))).toEqual({ uri: library, range: range(1, 9, 14) });
  expect(await ask('references', main, { ...at(2, 16), context: { includeDeclaration: false } })).toEqual([
    { uri: main, range: range(1, 26, 31) },
    { uri: main, range: range(2, 15, 20) },
  ]);
  expect(await ask('documentHighlight', main, at(0, 1))).toHaveLength(3);
  expect(await ask('prepareRename', main, at(1, 28))).toEqual(range(1, 26, 31));
  const { changes } = await ask('rename', main, { ...at(2, 16), newName: 'Кадр' });
  expect([edited(LIBRARY, changes[library]), changes[main].length]).toEqual([LIBRARY.replace('Рисуй', 'Кадр'), 2]);
  await expect(ask('rename', main, { ...at(2, 16), newName: 'Message' })).rejects.toThrow('already in use');

  expect((await ask('hover', main, at(2, 16))).contents.value).toBe('```sunflurry\nРисуй(aGI)\n```\nРисует кадр.');
  expect((await ask('hover', main, at(1, 8))).contents.value).toMatch(/GI\.LinkEvent\(.*\\\[[DE]\\\]/s);
  expect(await connection.sendRequest('workspace/symbol', { query: 'рис' })).toMatchObject([
    { name: 'Рисуй', location: { uri: library } },
  ]);
  expect(await ask('documentSymbol', library)).toMatchObject([{ name: 'Рисуй', children: [{ name: 'aGI' }] }]);
  expect(await ask('foldingRange', library)).toEqual([{ startLine: 1, endLine: 2 }]);
  const { tokenTypes } = editor.capabilities.semanticTokensProvider.legend;
  const { data } = await ask('semanticTokens/full', library);
  expect(data.slice(0, 15)).toEqual([
    ...[0, 0, 15, tokenTypes.indexOf('comment'), 0],
    ...[1, 0, 8, tokenTypes.indexOf('keyword'), 0],
    ...[0, 9, 5, tokenTypes.indexOf('function'), 1],
  ]);

  await editor.type(main, range(3, 0, 0), 'Экран.glOrtho(0, Экран.');
  await editor.shows(main, 'The closing ) is missing');
  const items = await ask('completion', main, at(3, 23));
  const resolved = await connection.sendRequest(
    'completionItem/resolve',
    items.find(({ label }) => label === 'GL_LINES'),
  );
  expect(resolved.documentation.value).not.toBe('');
  expect(await ask('completion', main, at(1, 28))).toEqual([]);
  const { signatures, activeParameter } = await ask('signatureHelp', main, at(3, 17));
  expect(signatures[0].label.slice(...signatures[0].parameters[activeParameter].label)).toBe('right');
  const options = { tabSize: 4, insertSpaces: true };
  expect(await ask('formatting', main, { options })).toBeNull();
  expect(edited(LIBRARY, await ask('formatting', library, { options }))).toBe(LIBRARY.replace('  aGI', '    aGI'));

  await connection.sendRequest('shutdown');
  const ended = once(editor.server, 'exit');
  await connection.sendNotification('exit');
  expect(await ended).toEqual([0, null]);
});

it('follows the disk and the project file, and loads no host module unasked', { timeout: 60_000 }, async () => {
  const editor = await startEditor();
  const [main, library, project] = ['главный.sf', 'общее/кадр.sfm', 'sunflurry.json'].map(editor.uriOf);
  const save = (name, contents) => {
    editor.box.write({ [`моя игра/${name}`]: contents });
    return editor.connection.sendNotification('workspace/didChangeWatchedFiles', {
      changes: [{ uri: editor.uriOf(name), type: 2 }],
    });
  };
  await editor.open(main, MAIN.replace('Mesage', 'Message'));
  await editor.shows(library, 'There is no function Крик');
  await save('общее/крик.sfm', inWindows1251('Function Крик(a) EndFunction'));
  await editor.shows(library);

  await editor.open(
    library,
    inWindows1251(LIBRARY).reduce((text, code) => text + (code > 127 ? '\uFFFD' : String.fromCharCode(code)), ''),
  );
  await editor.shows(library, 'Reopen it as windows-1251');
  await expect(editor.ask('rename', main, { ...at(0, 1), newName: 'g' })).rejects.toThrow('could miss some uses');
  await editor.close(library);
  await editor.shows(library);

  await save('sunflurry.json', '{"script": []}');
  await editor.shows(project, 'script');
  await editor.shows(main);

  await editor.open('untitled:Без имени', 'x:=;');
  await editor.shows('untitled:Без имени', 'A value is missing');
});

it("previews the text that the editor has, and tells each file's encoding", async () => {
  const { uriOf, open, ask, connection } = await startEditor();
  const [main, library] = [uriOf('главный.sf'), uriOf('общее/кадр.sfm')];
  const extra = (what, uri) => connection.sendRequest(`sunflurry/${what}`, { textDocument: { uri } });
  expect([await extra('encoding', main), await extra('encoding', library)]).toEqual(['utf-8', 'windows-1251']);
  await open(main, 'Message("не сохранено");');
  const { title, html } = await extra('preview', library);
  expect([title, html.includes('не сохранено'), html.includes('Рисует кадр')]).toEqual(['моя игра', true, true]);
  await open(main, 'GI.');
  expect((await extra('preview', main)).problem).toContain('главный.sf:1:3');
  const items = await ask('completion', main, { position: { line: 0, character: 3 } });
  expect(items.sort((one, other) => one.sortText.localeCompare(other.sortText))[0].label).toBe('Init');
});
