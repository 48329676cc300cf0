import { fail } from '../errors.ts';
import { globalName, sharedName } from '../names.ts';
import type { Token } from '../reading/scanner.ts';
import type { Declaration, Declarator, TypeSyntax } from '../reading/syntax.ts';
import type { Variable } from '../shader.ts';
import { declare, type Field, isUnsized, structOf, type Type } from '../types.ts';
import type { Compilation } from './compilation.ts';
import { bounded, expression, withBrackets } from './expressions.ts';
import { checkStorage, type Qualities, qualifiersOf, qualitiesOf } from './qualifiers.ts';
import { convert, requireData, type Value } from './value.ts';

const UNSUPPORTED_TYPE = /^([iu]?sampler[123BC]\w*|double|dvec\d)$/;
/** WebGL's own limit. */
const STRUCT_DEPTH = 4;

export function resolveType(c: Compilation, { at, fields, brackets }: TypeSyntax): Type {
  const type = fields ? defineStruct(c, at, fields) : c.findType(at.text);
  if (!type) fail(at, `'${at.text}' is not ${UNSUPPORTED_TYPE.test(at.text) ? 'supported' : 'a type'}`);
  return withBrackets(c, type, brackets);
}

/** Every structure goes to the top of the output, wherever the author defined it. */
function defineStruct(c: Compilation, name: Token, declarations: Declaration[]): Type {
  const fields = new Map<string, Field>();
  for (const node of declarations) {
    qualifiersOf(node, /^$/);
    const base = resolveType(c, node.type);
    if (node.declarators.length === 0) fail(node.at, 'a field needs a name');
    for (const { at, brackets, initialiser } of node.declarators) {
      const type = withBrackets(c, base, brackets);
      if (type.kind === 'void' || isUnsized(type)) fail(at, `a field cannot be ${type.name}`);
      if (initialiser) fail(initialiser.at, 'a field cannot have an initialiser');
      if (fields.has(at.text)) fail(at, `'${at.text}' is already declared`);
      fields.set(at.text, { name: at.text, code: globalName(at.text), type });
    }
  }
  const type = bounded(structOf(name.text, [...fields.values()]), name);
  if (type.depth > STRUCT_DEPTH) fail(name, `structures nest at most ${STRUCT_DEPTH} deep`);
  c.structs.set(type.key, type);
  if (name.text !== 'struct') c.declare(name, type);
  return type;
}

/** Declares the variables, and gives the statements that must run at this point. */
export function declaration(c: Compilation, node: Declaration): string {
  const qualities = qualitiesOf(c, node);
  const type = resolveType(c, node.type);
  return node.declarators.map((declarator) => declareVariable(c, declarator, type, qualities)).join('');
}

function declareVariable(
  c: Compilation,
  { at, brackets, initialiser }: Declarator,
  base: Type,
  qualities: Qualities,
): string {
  const { storage } = qualities;
  let type = withBrackets(c, base, brackets);
  if (!initialiser && redeclare(c, at, type, qualities)) return '';
  checkStorage(c, at, type, qualities);
  let initial: Value | undefined;
  if (initialiser) {
    if (storage === 'in' || storage === 'out') fail(at, `an ${storage}put cannot have an initialiser`);
    initial = expression(c, initialiser);
    requireData(initial, initialiser.at);
    if (isUnsized(type) && initial.type.kind === 'array' && initial.type.element?.key === type.element?.key)
      type = initial.type;
    initial = convert(initial, type, initialiser.at, `the value of '${at.text}'`);
  }
  c.meter.spend(type.size, at);
  const value = initial?.constant;
  if (storage === 'const' && !initial) fail(at, `constant '${at.text}' needs a value`);
  if (storage === 'uniform' && initial && !value) fail(at, 'the initialiser of a uniform must be constant');
  if (initial && !at.text.startsWith('gl_') && redeclare(c, at, type, qualities)) {
    const earlier = Object.assign(c.variable(at), { value, initialised: true });
    return storage === 'local' ? `${earlier.code} = ${initial.code}; ` : addGlobal(c, earlier, initial);
  }
  const variable: Variable = {
    ...qualities,
    name: at.text,
    code: c.atTop ? globalName(at.text) : c.newLocal(at.text),
    type,
    at,
    reach: 0,
    value,
    initialised: !!initial,
    readOnly: storage === 'const' || storage === 'uniform' || storage === 'in',
  };
  // Named by content, so that the constants of two shaders never clash.
  if (storage === 'const' && value) variable.code = sharedName(at.text, `${type.key} ${value}`);
  // Many desktop drivers take `const` with any initialiser, as a variable that cannot change.
  else if (storage === 'const') variable.storage = c.atTop ? 'global' : 'local';
  c.declare(at, variable);
  if (variable.storage !== 'local') return addGlobal(c, variable, initial);
  if (!isUnsized(type)) return `${declare(type, variable.code)}${initial ? ` = ${initial.code}` : ''}; `;
  c.lateSized.push(variable);
  return '';
}

function addGlobal(c: Compilation, variable: Variable, initial: Value | undefined): string {
  if (!c.globals.has(variable.code) || variable.storage !== 'const') c.globals.set(variable.code, variable);
  if (!initial || initial.constant) return '';
  c.body.variables.add(variable);
  return `${variable.code} = ${initial.code}; `;
}

/** A built-in variable may be declared again, and so may an array that has no size yet. */
function redeclare(c: Compilation, at: Token, type: Type, { storage, invariant, flat }: Qualities): boolean {
  const builtIn = at.text.startsWith('gl_') && c.atTop;
  const earlier = builtIn ? c.variable(at) : c.declaredHere(at.text);
  if (!earlier || !('storage' in earlier)) return false;
  const sameElements = type.kind === 'array' && type.element?.key === earlier.type.element?.key;
  if (builtIn) {
    if (flat) fail(at, `'flat' on '${at.text}' is not supported: use glShadeModel`);
    if (!(sameElements ? type.columns <= earlier.type.columns : type.key === earlier.type.key)) {
      fail(at, `'${at.text}' is ${earlier.type.name}`);
    }
    earlier.invariant ||= invariant;
    return true;
  }
  if (!sameElements || !isUnsized(earlier.type) || storage !== earlier.storage) return false;
  if (!isUnsized(type) && type.columns < earlier.reach)
    fail(at, `index ${earlier.reach - 1} was used before, and is outside ${type.name}`);
  earlier.type = type;
  return true;
}
