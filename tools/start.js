// `npm start`: sets the clone up, then runs the built command with the arguments given, or renders a sample.
import { spawnSync } from 'node:child_process';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @param {string} path @returns {URL} */
const inClone = (path) => new URL(`../${path}`, import.meta.url);

/** Why gl cannot draw, when an installed browser can stand in for it. @returns {Promise<string | undefined>} */
async function reasonForBrowser() {
  const { runScript } = await import(inClone('dist/node/index.js').href);
  const failure = await runScript('GI.Init(,,1,1);').then(
    () => undefined,
    (error) => error,
  );
  if (failure === undefined) return undefined;
  const { tsImport } = await import('tsx/esm/api');
  const { chromiumOptions } = await tsImport('../node-host/browser/launch.ts', import.meta.url);
  try {
    const cause = failure.diagnostics[0].message.split('\n').slice(0, -1).join('\n');
    return `${cause}\nDrawing with ${chromiumOptions().executablePath} instead (--browser). Pictures may differ by a few pixels.`;
  } catch {
    // With no browser either, a script that draws gets the advice, and any other runs.
    return undefined;
  }
}

// npm starts a script in the package's root; the user's paths are from where they typed.
process.chdir(process.env.INIT_CWD ?? '.');
const sample = relative('.', fileURLToPath(inClone('samples/triangle.sf')));
const [name, ...args] = process.argv.length > 2 ? process.argv.slice(2) : ['run', sample, '--out', 'out/triangle.png'];
const needsGl =
  ['run', 'test', 'debug'].includes(name) && !args.some((arg) => ['--browser', '--help', '-h'].includes(arg));

const setUp = [fileURLToPath(inClone('tools/set-up.js')), ...(needsGl ? ['--drawing'] : [])];
if (spawnSync(process.execPath, setUp, { stdio: 'inherit' }).status !== 0) process.exit(1);

const reason = needsGl && name !== 'debug' ? await reasonForBrowser() : undefined;
if (reason !== undefined) console.error(reason);
const command = inClone('dist/node/cli.js');
process.argv.splice(
  1,
  Number.POSITIVE_INFINITY,
  fileURLToPath(command),
  name,
  ...(reason ? ['--browser'] : []),
  ...args,
);
await import(command.href);
