// The pictures of opengl/scenes.test.ts judge the built-ins. This makes sure that none is left out of them.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { STRUCTS, VARIABLES } from './variables.ts';

const folder = new URL('../../opengl/test-support/scenes/', import.meta.url);
const scripts = readdirSync(folder).filter((name) => /^glsl-.*\.sf$/.test(name));
const words = new Set(
  scripts.flatMap((name) =>
    readFileSync(new URL(name, folder), 'utf8')
      .replace(/^\/\/.*/gm, '')
      .match(/\w+/g),
  ),
);
const namesIn = (table) => table.split(';').flatMap((entry) => entry.split(' ').slice(1));
const unseen = (names) => names.filter((name) => !words.has(name));

it('draws with every built-in variable of GLSL 1.20, and every field', () => {
  const variables = Object.values(VARIABLES).flatMap(Object.values).flatMap(namesIn);
  expect(unseen(variables.map((name) => `gl_${name}`))).toEqual(['gl_InstanceID', 'gl_FragDepthEXT']);
  expect(unseen(Object.values(STRUCTS).flatMap(namesIn))).toEqual([]);
});

it('draws with every texture function of GLSL 1.20', () => {
  const families = ['texture1D', 'texture2D', 'texture3D', 'shadow1D', 'shadow2D'];
  const names = families.flatMap((family) => ['', 'Proj', 'Lod', 'ProjLod'].map((form) => family + form));
  expect(unseen([...names, 'textureCube', 'textureCubeLod'])).toEqual([]);
});
