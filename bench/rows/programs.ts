import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { packagePath } from '../../node-host/package-root.ts';

/** About two minutes' worth, with the slowest program known. */
const PROGRAMS = ['xscreensaver-[a-c]*', 'rss-fieldlines'];

/** Frames of real programs, as scripts and replayed on desktop Mesa. */
export async function programs(): Promise<void> {
  if (!['/usr/bin/apitrace', '/usr/libexec/xscreensaver'].every(existsSync)) {
    console.log(
      "\nReal programs: skipped. They need Debian's apitrace, xscreensaver-gl, xscreensaver-gl-extra and rss-glx.",
    );
    return;
  }
  console.log('\nFrames of real programs against desktop Mesa. The targets are 1x, and 0.4x at worst.');
  const command = `"${process.execPath}" "${packagePath('dist', 'node', 'cli.js')}" run {script} --clock real`;
  const tool = packagePath('tools', 'oracle', 'frame_speed.py');
  if (spawnSync('python3', ['-B', tool, ...PROGRAMS, '--command', command], { stdio: 'inherit' }).status !== 0)
    process.exitCode = 1;
}
