import { sharedName } from './names.ts';

export type Base = 'float' | 'int' | 'uint' | 'bool';

export interface Field {
  name: string;
  code: string;
  type: Type;
}

export interface Type {
  kind: 'void' | 'scalar' | 'vector' | 'matrix' | 'sampler' | 'struct' | 'array';
  /** As the author writes it. */
  name: string;
  /** As the output spells it. `void` and samplers become `int`: see `checking/sequencing.ts` and `linking/samplers.ts`. */
  code: string;
  /** Equal for equal types, across shaders too. */
  key: string;
  /** Only scalars, vectors and matrices have one. */
  base?: Base;
  rows: number;
  /** Of a matrix; the length of an array, 0 while it has none; otherwise 1. */
  columns: number;
  /** How many numbers a value holds. */
  size: number;
  /** How many structures stand one inside another. */
  depth: number;
  /** What indexing gives. */
  element?: Type;
  fields?: Field[];
  holdsSampler?: boolean;
}

const BASIC_TYPES = new Map<string, Type>();
const VECTOR_PREFIXES = { float: 'vec', int: 'ivec', uint: 'uvec', bool: 'bvec' };

function addType(kind: Type['kind'], name: string, details: Partial<Type>): Type {
  const { rows = 1, columns = 1 } = details;
  const type = { kind, name, code: name, key: name, rows, columns, size: rows * columns, depth: 0, ...details };
  BASIC_TYPES.set(name, type);
  return type;
}

export const VOID = addType('void', 'void', { code: 'int' });
export const [FLOAT, INT, BOOL] = (['float', 'int', 'bool', 'uint'] as const).map((base) => {
  const element = addType('scalar', base, { base });
  for (const rows of [2, 3, 4]) addType('vector', VECTOR_PREFIXES[base] + rows, { base, rows, element });
  return element;
});
for (const columns of [2, 3, 4]) {
  for (const rows of [2, 3, 4]) {
    const name = `mat${columns}x${rows}`;
    const details = { base: 'float', rows, columns, element: vectorOf('float', rows) } as const;
    BASIC_TYPES.set(name, addType('matrix', rows === columns ? `mat${rows}` : name, details));
  }
}
for (const shape of ['1D', '2D', '3D', 'Cube', '1DShadow', '2DShadow', '2DRect', '2DRectShadow']) {
  addType('sampler', `sampler${shape}`, { code: 'int', holdsSampler: true });
}

export function basicType(name: string): Type | undefined {
  return BASIC_TYPES.get(name);
}

/** A scalar when `rows` is 1. */
export function vectorOf(base: Base, rows: number): Type {
  return BASIC_TYPES.get(rows === 1 ? base : VECTOR_PREFIXES[base] + rows) as Type;
}

/** A vector when `columns` is 1. */
export function matrixOf(columns: number, rows: number): Type {
  return columns === 1 ? vectorOf('float', rows) : (BASIC_TYPES.get(`mat${columns}x${rows}`) as Type);
}

export function arrayOf(element: Type, length: number): Type {
  const brackets = `[${length || ''}]`;
  return {
    kind: 'array',
    name: element.name + brackets,
    code: element.code + brackets,
    key: element.key + brackets,
    rows: 1,
    columns: length,
    size: element.size * length,
    depth: element.depth,
    element,
    holdsSampler: element.holdsSampler,
  };
}

export function structOf(name: string, fields: Field[]): Type {
  const code = sharedName(name, fields.map((field) => `${field.type.key} ${field.name}`).join());
  const size = fields.reduce((sum, { type }) => sum + type.size, 0);
  const holdsSampler = fields.some(({ type }) => type.holdsSampler);
  const depth = 1 + fields.reduce((deepest, { type }) => Math.max(deepest, type.depth), 0);
  return { kind: 'struct', name, code, key: code, rows: 1, columns: 1, size, depth, fields, holdsSampler };
}

export function declareStruct({ code, fields = [] }: Type): string {
  return `struct ${code} { ${fields.map((field) => `${declare(field.type, field.code)}; `).join('')}};`;
}

/** `float name[3]`, the form that every driver takes in every place. */
export function declare({ code }: Type, name: string): string {
  return code.replace(/(\[\d*\])?$/, ` ${name}$1`);
}

export function isUnsized(type: Type): boolean {
  return type.columns === 0;
}

export function isInteger({ base }: Type): boolean {
  return base === 'int' || base === 'uint';
}

/** The types of an array's elements or a structure's fields, in order. */
export function partsOf({ fields, element, columns }: Type): Type[] {
  return fields?.map(({ type }) => type) ?? Array<Type>(columns).fill(element as Type);
}

/** Whether a value changes type unasked. Desktop drivers allow this in every version, and so do we. */
export function widens(from: Type, to: Type): boolean {
  const sameShape = from.rows === to.rows && from.columns === to.columns;
  return sameShape && isInteger(from) && (to.base === 'float' || (to.base === 'uint' && from.base === 'int'));
}
