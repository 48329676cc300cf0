// Runs the scripts made from piglit's GLSL tests, and fails when fewer than 99% pass.
//
//     npx tsx tools/piglit.ts DIR [--chromium] [--every N]
//
// DIR holds batch-N.sf files, each of which prints "PASS name" or "FAIL name ..." per test.
// docs/shaders.md says how to make them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { runScript } from '../node-host/index.ts';
import { ChromiumHost } from '../web-host/test-support/chromium-host.ts';

const REQUIRED_SHARE = 0.99;

interface Outcome {
  messages: string[];
  failure?: string;
}

async function runHeadless(script: string): Promise<Outcome> {
  const messages: string[] = [];
  try {
    await runScript(script, { onMessage: (message) => messages.push(message) });
    return { messages };
  } catch (error) {
    return { messages, failure: String(error) };
  }
}

/** Counts from the script's text, so that a test that never reports counts as failed. */
function failures(script: string, { messages, failure }: Outcome): { total: number; failed: string[] } {
  const names = Array.from(script.matchAll(/"PASS","FAIL"\)\+" (.+?)"/g), (match) => match[1]);
  const failed = names
    .filter((name) => !messages.includes(`PASS ${name}`))
    .map(
      (name) =>
        messages.find((message) => `${message} `.startsWith(`FAIL ${name} `)) ?? `FAIL ${name} did not run: ${failure}`,
    );
  return { total: names.length, failed };
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { chromium: { type: 'boolean' }, every: { type: 'string', default: '1' } },
});
if (positionals.length !== 1) {
  console.error('Usage: tools/piglit.ts DIR [--chromium] [--every N]');
  process.exit(2);
}

const [folder] = positionals;
const batches = readdirSync(folder)
  .filter((name) => name.endsWith('.sf'))
  .sort(new Intl.Collator('en', { numeric: true }).compare)
  .filter((_, i) => i % Number(values.every) === 0);
const chromium = values.chromium ? await ChromiumHost.open() : undefined;
let [total, passed] = [0, 0];
try {
  for (const name of batches) {
    const script = readFileSync(join(folder, name), 'utf8');
    const result = failures(script, await (chromium?.run(script) ?? runHeadless(script)));
    for (const line of result.failed) console.log(line);
    total += result.total;
    passed += result.total - result.failed.length;
  }
} finally {
  await chromium?.close();
}
console.log(`${passed} of ${total} piglit tests pass ${chromium ? 'in Chromium' : 'headless'}`);
if (total === 0 || passed < REQUIRED_SHARE * total) process.exitCode = 1;
