// From the editor's message to the diagnostics, through the built language server.
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import * as lsp from 'vscode-languageserver-protocol/node';
import { packagePath } from '../../node-host/package-root.ts';
import { denseCode, denseNames } from '../generated-code.ts';
import { median } from '../measure.ts';
import { milliseconds, printTable, printTarget } from '../report.ts';

const LINES = 10_000;
const TYPED = '  Message(Max(1,2)+Sqrt(3));\n';
const URI = 'untitled:long.sf';

/** Each copy has functions of its own. Its first check is quick, since the parser has seen every statement's shape. */
function copiesOfTetris(): string {
  const text = readFileSync(packagePath('samples/tetris/tetris.sf'), 'utf8');
  const functions = [...text.matchAll(/Function (\S+)\(/g)].map(([, name]) => name);
  const uses = new RegExp(`(?<![\\p{L}.])(${functions.join('|')})(?=[("])`, 'gu');
  const length = Math.ceil(LINES / text.split('\n').length);
  return Array.from({ length }, (_, copy) => text.replace(uses, (name) => name + copy)).join('');
}

function declaredDenseCode(): string {
  return `Var ${denseNames()}; ${denseNames()
    .map((name) => `${name}:=1;`)
    .join('')}\n${denseCode(LINES)}`;
}

/** The time of the first check, and then of each keystroke of a statement typed in the middle of the file. */
async function timeTyping(text: string): Promise<number[]> {
  const server = spawn(process.execPath, [packagePath('dist/node/cli.js'), 'lsp']);
  const connection = lsp.createProtocolConnection(server.stdout, server.stdin);
  const timed = async (method: string, params: object): Promise<number> => {
    const start = performance.now();
    const published = new Promise((resolve) =>
      connection.onNotification(lsp.PublishDiagnosticsNotification.type, resolve),
    );
    await connection.sendNotification(method, params);
    await published;
    return performance.now() - start;
  };
  try {
    connection.listen();
    await connection.sendRequest(lsp.InitializeRequest.type, { processId: null, rootUri: null, capabilities: {} });
    const times = [
      await timed('textDocument/didOpen', { textDocument: { uri: URI, languageId: 'sunflurry', version: 0, text } }),
    ];
    const line = text.split('\n').findIndex((each, index) => index >= LINES / 2 && each.startsWith('EndFunction'));
    for (const [character, key] of [...TYPED].entries()) {
      const contentChanges = [{ range: lsp.Range.create(line, character, line, character), text: key }];
      times.push(
        await timed('textDocument/didChange', { textDocument: { uri: URI, version: character + 1 }, contentChanges }),
      );
    }
    return times;
  } finally {
    connection.dispose();
    server.kill();
  }
}

export async function keystroke(): Promise<void> {
  execFileSync(process.execPath, ['--import', 'tsx', 'tools/build.ts', '--if-stale'], { cwd: packagePath() });
  const runs = [
    { name: 'Random expressions', times: await timeTyping(declaredDenseCode()) },
    { name: 'Copies of Tetris', times: await timeTyping(copiesOfTetris()) },
  ].map(({ name, times: [first, ...keys] }) => ({ name, first, typical: median(keys), slowest: Math.max(...keys) }));
  printTable(
    `Diagnostics in ${LINES} lines, ms`,
    ['File', 'First check', 'Median keystroke', 'Slowest keystroke'],
    runs.map(({ name, first, typical, slowest }) => [name, ...[first, typical, slowest].map(milliseconds)]),
  );
  for (const { name, first, typical } of runs)
    printTarget(`${name}: a keystroke against the first check`, first / typical, 10);
}
