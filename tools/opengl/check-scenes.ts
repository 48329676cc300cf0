// Renders seeded scenes and compares them with what desktop OpenGL draws.
//
//     npx tsx tools/opengl/check-scenes.ts [--seed 1] [--count 5] [--chromium] [--family NAME] [--keep DIR]
//
// With --keep, the scenes stay in DIR, each miss beside its NAME.actual.png.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ALLOWED_SHARE, wrongShare } from '../../gi-bindings/opengl/test-support/desktop-match.ts';
import { loadPicture, savePicture } from '../../node-host/index.ts';
import { packagePath } from '../../node-host/package-root.ts';
import { openRenderer } from './renderer.ts';

const REQUIRED = { headless: 0.99, chromium: 0.97, family: 0.9 };
/** With fewer scenes than this, one miss would decide a family's rate. */
const SCENES_FOR_FAMILY_RATE = 20;

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    count: { type: 'string', default: '5' },
    chromium: { type: 'boolean' },
    family: { type: 'string' },
    keep: { type: 'string' },
  },
});

const root = values.keep ?? mkdtempSync(join(tmpdir(), 'scenes-'));
const folder = join(root, `seed-${values.seed}-count-${values.count}`);
if (!existsSync(folder)) {
  const maker = packagePath('tools', 'oracle', 'make_scenes.py');
  execFileSync('python3', ['-B', maker, values.seed, values.count, folder], { stdio: 'inherit' });
}
const renderer = await openRenderer(values.chromium);

/** Says what is wrong with a scene, if anything. */
async function miss(name: string): Promise<string | undefined> {
  const path = join(folder, name);
  const { picture } = await renderer.render(readFileSync(`${path}.sf`, 'utf8'));
  const share = wrongShare(await loadPicture(`${path}.png`), picture);
  if (share <= ALLOWED_SHARE) return undefined;
  await savePicture(picture, `${path}.actual.png`);
  return `${(100 * share).toFixed(2)}% of pixels differ`;
}

const families = new Map<string, { matched: number; total: number }>();
try {
  for (const file of readdirSync(folder).sort()) {
    const [, name, family] = /^((.+)-\d+)\.sf$/.exec(file) ?? [];
    if (!family || (values.family && family !== values.family)) continue;
    const problem = await miss(name).catch(String);
    if (problem) console.log(`${name}: ${problem}`);
    const { matched, total } = families.get(family) ?? { matched: 0, total: 0 };
    families.set(family, { matched: matched + (problem ? 0 : 1), total: total + 1 });
  }
} finally {
  await renderer.close();
  if (!values.keep) rmSync(root, { recursive: true });
}

const { host } = renderer;
const all = { matched: 0, total: 0 };
for (const [family, { matched, total }] of families) {
  console.log(`${family.padEnd(26)}${matched} of ${total}`);
  if (total >= SCENES_FOR_FAMILY_RATE && matched < REQUIRED.family * total) process.exitCode = 1;
  all.matched += matched;
  all.total += total;
}
console.log(`${all.matched} of ${all.total} scenes of seed ${values.seed} match (${host})`);
if (all.total === 0 || all.matched < REQUIRED[host] * all.total) process.exitCode = 1;
