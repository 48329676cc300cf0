// Has desktop OpenGL draw the expected pictures of the project's own flat scripts.
//
//     npx tsx tools/opengl/redraw-scenes.ts [NAME...]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ORACLE = fileURLToPath(new URL('../oracle/desktop_gl.py', import.meta.url));
const SCENES = fileURLToPath(new URL('../../gi-bindings/opengl/scenes/', import.meta.url));

/** The oracle's window is a framebuffer object, the second one under MSAA, and it draws only what is saved. */
function forOracle(script: string): string {
  const window = /^(\w+):=GI\.Init/m.exec(script)?.[1];
  const name = script.includes('AntiAliasing(1') ? 2 : 1;
  const bound = script.replaceAll(/(glBindFramebuffer\w*\([^,]+),0\)/g, `$1,${name})`);
  return `${bound}\n${window}.BufferSavePicture();\n`;
}

const names = process.argv.slice(2);
const everyName = readdirSync(SCENES).flatMap((file) => (file.endsWith('.sf') ? [file.slice(0, -3)] : []));
const scratch = mkdtempSync(join(tmpdir(), 'scenes-'));
try {
  for (const name of names.length > 0 ? names : everyName) {
    const script = join(scratch, `${name}.sf`);
    writeFileSync(script, forOracle(readFileSync(join(SCENES, `${name}.sf`), 'utf8')));
    execFileSync('python3', ['-B', ORACLE, script, join(SCENES, `${name}.png`)], { stdio: 'inherit' });
  }
} finally {
  rmSync(scratch, { recursive: true });
}
