import { fail } from '../errors.ts';
import type { Token } from '../reading/scanner.ts';
import type { Declaration } from '../reading/syntax.ts';
import type { Variable } from '../shader.ts';
import { partsOf, type Type } from '../types.ts';
import type { Compilation } from './compilation.ts';
import { constantInteger } from './expressions.ts';

export type Qualities = Pick<Variable, 'storage' | 'flat' | 'centroid' | 'invariant' | 'location'>;

const STORAGE = /^(const|attribute|uniform|varying|in|out|inout)$/;

/** Gives the qualifiers other than precision, which desktop drivers ignore. `allowed` says which may stand here. */
export function qualifiersOf({ qualifiers }: Declaration, allowed: RegExp): Token[] {
  const meant = qualifiers.filter(({ text }) => !/^(low|medium|high)p$/.test(text));
  const misplaced = meant.find(({ text }) => !allowed.test(text));
  if (misplaced?.text === 'noperspective') fail(misplaced, "'noperspective' is not supported");
  return misplaced ? fail(misplaced, `'${misplaced.text}' cannot stand here`) : meant;
}

export function qualitiesOf(c: Compilation, node: Declaration): Qualities {
  const qualifiers = qualifiersOf(node, c.atTop ? /^(?!inout|noperspective)/ : /^const$/);
  const [word, second] = qualifiers.filter(({ text }) => STORAGE.test(text));
  if (second) fail(second, `'${second.text}' cannot follow '${word.text}'`);
  if (word?.text === 'attribute' && c.stage === 'fragment') c.wrongStage(word);
  const renamed: Record<string, string> = { attribute: 'in', varying: c.stage === 'vertex' ? 'out' : 'in' };
  const storage = (word ? (renamed[word.text] ?? word.text) : c.atTop ? 'global' : 'local') as Variable['storage'];
  const [flat, centroid, invariant] = ['flat', 'centroid', 'invariant'].map((wanted) =>
    qualifiers.some(({ text }) => text === wanted),
  );
  return {
    storage,
    flat,
    centroid,
    invariant,
    location: node.location && constantInteger(c, node.location, 'a location'),
  };
}

/** Refuses a type that the storage cannot hold. */
export function checkStorage(c: Compilation, at: Token, type: Type, { storage, flat }: Qualities): void {
  if (type.kind === 'void') fail(at, 'a variable cannot be void');
  if (type.holdsSampler && storage !== 'uniform') fail(at, 'a sampler must be a uniform or a parameter');
  if (storage !== 'in' && storage !== 'out') return;
  const attribute = storage === 'in' && c.stage === 'vertex';
  const between = !attribute && (storage === 'in' || c.stage === 'vertex');
  const element = type.kind === 'array' && !attribute ? (type.element as Type) : type;
  const bases = (between && type.fields ? partsOf(type) : [element]).map(({ base }) => base);
  if (bases.some((base) => !base || base === 'bool')) {
    fail(at, `${attribute ? 'an attribute' : `an ${storage}put`} cannot be ${type.name}`);
  }
  if (c.stage === 'vertex' || bases.every((base) => base === 'float')) return;
  if (storage === 'out') fail(at, 'integer outputs are not supported');
  if (!flat) fail(at, `an input of type ${type.name} must be flat`);
}
