// Each script in scenes/ lies beside the picture that Mesa's desktop OpenGL draws for it.
// A line `// strict` asks for pixel against pixel. tools/opengl/redraw-scenes.ts makes the pictures.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { loadPicture } from '../../node-host/picture-files.ts';
import { describeInBothHosts } from '../test-support/both-hosts.ts';
import { ALLOWED_SHARE, wrongShare } from './test-support/desktop-match.ts';

const folder = new URL('./scenes/', import.meta.url);
const names = readdirSync(folder).flatMap((file) => (file.endsWith('.sf') ? [file.slice(0, -3)] : []));

describeInBothHosts('flat scripts against desktop OpenGL', (render) => {
  it.each(names)('%s', async (name) => {
    const script = readFileSync(new URL(`${name}.sf`, folder), 'utf8');
    const window = /^(\w+):=GI\.Init/m.exec(script)[1];
    const { picture, messages } = await render(`${script}\nMessage(${window}.glGetError());`);
    expect(messages).toEqual(['0']);
    const expected = await loadPicture(new URL(`${name}.png`, folder));
    expect(wrongShare(expected, picture, /^\/\/ strict$/m.test(script))).toBeLessThanOrEqual(ALLOWED_SHARE);
  });
});
