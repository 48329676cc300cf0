import { ScriptError } from '../../interpreter/errors.ts';
import { ScriptBuffer } from '../../interpreter/library/buffer.ts';
import { List } from '../../interpreter/library/list.ts';
import { positionOf } from '../../interpreter/library/position.ts';
import { type Members, method } from '../../interpreter/tables/member.ts';
import { any, filePath, int, mode, optional, param, text } from '../../interpreter/tables/params.ts';
import type { Task } from '../../interpreter/threads/task.ts';
import type { Value } from '../../interpreter/values/value.ts';
import { MAX_TEXTURE_IMAGE_UNITS } from '../opengl/limits.ts';
import { type Gi, giLock } from '../scene/gi.ts';
import { nameRange } from '../scene/objects/name-index.ts';
import { stringToBytes } from '../scene/pictures/byte-strings.ts';
import { bindToUnit, unbindFromUnit } from '../scene/textures/binding.ts';
import { addBlank, type LoadRequest, loadFromMemory, loadPicture } from '../scene/textures/loading.ts';
import { NamedTextures } from '../scene/textures/named-textures.ts';
import { TARGETS_BY_TYPE, TEXTURE_TYPES } from '../scene/textures/shape.ts';
import { TextureTargets } from '../scene/textures/targets.ts';
import { rangeEnd } from './tree-members.ts';

const documented = { origin: 'documented', guard: giLock } as const;

const type = mode('type', TEXTURE_TYPES, 0);
const names = [rangeEnd('from'), rangeEnd('to')] as const;
const makingParams = [
  mode('properties', { 0: 'none', 1: 'mipmaps', 2: 'compressed, which is ignored', 3: 'both' }, 0),
  int('width', 0),
  int('height', 0),
  text('name', ''),
] as const;

const source = param('data', 'a Buffer or a string of bytes', (value) =>
  value instanceof ScriptBuffer ? value.bytes : typeof value === 'string' ? stringToBytes(value) : undefined,
);

function request(
  gi: Gi,
  kind: number,
  [properties, width, height, name]: [number, number, number, string],
): LoadRequest {
  gi.requireClosedBlock('Making a texture');
  return { type: kind, mipmaps: (properties & 1) !== 0, width, height, name };
}

function findTexture(textures: NamedTextures, key: Value): number {
  if (typeof key === 'string') return key === '' ? 0 : (textures.find(nameRange(key, key))[0]?.name ?? 0);
  const all = textures.find();
  return all[positionOf(key, all.length, 'texture list')].name;
}

function useTexture(gi: Gi, number: number, how: number, kind: number | undefined, layer: number): void {
  if (how === 0) gi.requireUnrecorded('TextureUse with "how" 0');
  else gi.requireClosedBlock('TextureUse');
  if (how < 0 || how > MAX_TEXTURE_IMAGE_UNITS) {
    const meaning = '0 draws to the texture, and the others bind it to the unit how-1';
    throw new ScriptError(
      'argument',
      `TextureUse needs "how" from 0 to ${MAX_TEXTURE_IMAGE_UNITS}, not ${how}: ${meaning}.`,
    );
  }
  const targets = gi.part(TextureTargets);
  if (number === 0) {
    if (how === 0) targets.leave();
    else unbindFromUnit(gi.context, how - 1, kind === undefined ? undefined : TARGETS_BY_TYPE[kind]);
    return;
  }
  const texture = gi.part(NamedTextures).numbered(number);
  if (how === 0) {
    targets.enter(gi.part(NamedTextures).targetOf(texture), layer - 1);
    return;
  }
  targets.settle(texture);
  bindToUnit(gi.context, how - 1, texture);
}

export const textureMembers: Members<Gi> = {
  TextureLoadFromFile: method({
    ...documented,
    doc: 'Makes a texture from a PNG, JPEG or BMP file, rescaled if a size is given, and gives its number.',
    params: [type, filePath('loads'), ...makingParams],
    *run(gi, kind, path, ...making): Task {
      return yield* loadPicture(gi, request(gi, kind, making), yield* gi.runtime.readFile(path), path);
    },
  }),
  TextureLoadFromMemory: method({
    ...documented,
    doc: 'Like `TextureLoadFromFile`, from a Buffer or a string of bytes. With a size it also takes raw RGBA, bottom row first.',
    params: [type, source, ...makingParams],
    run: (gi, kind, bytes, ...making) => loadFromMemory(gi, request(gi, kind, making), bytes),
  }),
  TextureAddBlank: method({
    ...documented,
    doc: 'Makes a transparent texture and gives its number.',
    params: [type, ...makingParams],
    run: (gi, kind, ...making) => addBlank(gi, request(gi, kind, making)),
  }),
  TextureUse: method({
    ...documented,
    doc: 'With `how` 0, draws to the texture from now on; with 1 and up, binds and enables it on the unit `how`-1. Texture 0 undoes either. `layer`, which is ours, picks the cube face or 3D slice to draw to.',
    params: [int('texture', 0), int('how', 0), optional(mode('type', TEXTURE_TYPES)), int('layer', 1)],
    run: useTexture,
  }),
  Texture: method({
    ...documented,
    doc: 'The number of the texture at an index, counted from 1, or of the first with a name. An unknown name gives 0.',
    params: [any('indexOrName')],
    run: (gi, key) => findTexture(gi.part(NamedTextures), key),
  }),
  Textures: method({
    ...documented,
    doc: 'A List of the numbers of the textures with one name, with names in a range, or all.',
    returns: 'List',
    params: names,
    run: (gi, from, to) =>
      new List(
        gi.runtime.budget,
        gi
          .part(NamedTextures)
          .find(nameRange(from, to))
          .map(({ name }) => name),
      ),
  }),
  TextureCount: method({
    ...documented,
    doc: 'How many textures the Texture members have made, less those deleted.',
    params: [],
    run: (gi) => gi.part(NamedTextures).count,
  }),
  TextureDelete: method({
    ...documented,
    doc: 'Deletes the textures that `Textures` would list.',
    params: names,
    run: (gi, from, to) => {
      gi.requireClosedBlock('TextureDelete');
      gi.part(NamedTextures).delete(nameRange(from, to));
    },
  }),
};
