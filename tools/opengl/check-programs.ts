// Runs recordings of real OpenGL programs, and compares their pictures and answers with Mesa's.
//
//     npx tsx tools/opengl/check-programs.ts DIR [PATTERN...] [--chromium] [--every N] [--keep DIR]
//
// DIR is what tools/oracle/real_programs.py wrote. With --keep, the picture of each miss is saved there.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import picomatch from 'picomatch';
import { ALLOWED_SHARE, wrongShare } from '../../gi-bindings/opengl/test-support/desktop-match.ts';
import { loadPicture, savePicture } from '../../node-host/index.ts';
import { openRenderer } from './renderer.ts';

const REQUIRED = { headless: 0.98, chromium: 0.95 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { chromium: { type: 'boolean' }, every: { type: 'string', default: '1' }, keep: { type: 'string' } },
});
const [folder, ...patterns] = positionals;
if (!folder) {
  console.error('Usage: check-programs.ts DIR [PATTERN...] [--chromium] [--every N] [--keep DIR]');
  process.exit(2);
}
const isWanted = picomatch(patterns.length > 0 ? patterns : '*');
const names = readdirSync(folder)
  .sort()
  .flatMap((file) => (file.endsWith('.sf') ? [file.slice(0, -3)] : []))
  .filter((name) => isWanted(name))
  .filter((_, index) => index % Number(values.every) === 0);
const renderer = await openRenderer(values.chromium);

/** Says what is wrong with a recording, if anything. */
async function miss(name: string): Promise<string | undefined> {
  const path = join(folder, name);
  const files = { [`${name}.bin`]: readFileSync(`${path}.bin`) };
  const { picture, messages } = await renderer.render(readFileSync(`${path}.sf`, 'utf8'), files);
  const share = wrongShare(await loadPicture(`${path}.png`), picture);
  const answers = messages.filter((message) => message.startsWith('wrong answer'));
  if (share <= ALLOWED_SHARE && answers.length === 0) return undefined;
  if (values.keep) await savePicture(picture, join(values.keep, `${name}.png`));
  return `${(100 * share).toFixed(2)}% of pixels and ${answers.length} answers differ. ${answers[0] ?? ''}`;
}

let matched = 0;
try {
  for (const name of names) {
    const problem = await miss(name).catch((error) => String(error).split('\n')[0]);
    if (problem) console.log(`${name}: ${problem}`);
    else matched++;
  }
} finally {
  await renderer.close();
}
console.log(`${matched} of ${names.length} recordings match (${renderer.host})`);
// Rounded down, so that one permitted difference does not fail a small sample.
if (matched === 0 || matched < Math.floor(REQUIRED[renderer.host] * names.length)) process.exitCode = 1;
