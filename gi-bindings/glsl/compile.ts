import type { Constants } from './built-ins/variables.ts';
import { Compilation } from './checking/compilation.ts';
import { declaration } from './checking/declarations.ts';
import { sizedArray } from './checking/expressions.ts';
import { header } from './checking/helper-functions.ts';
import { declareRoutine } from './checking/prototypes.ts';
import { onLine, statements } from './checking/statements.ts';
import { fail } from './errors.ts';
import { LIMITS, Meter } from './limits.ts';
import { parse } from './reading/parser.ts';
import { preprocess } from './reading/preprocessor.ts';
import type { FunctionSyntax, Statement } from './reading/syntax.ts';
import { Body, type CompiledShader, type Stage } from './shader.ts';
import { declare, isUnsized, type Type, VOID } from './types.ts';

/** Checks one shader and translates its functions. Throws a `GlslError` at the first fault. */
export function compile(text: string, stage: Stage, constants: Constants): CompiledShader {
  if (text.length > LIMITS.sourceLength) fail(undefined, `a shader has at most ${LIMITS.sourceLength} characters`);
  const meter = new Meter();
  const source = text.replace(/\r\n?/g, '\n');
  const { tokens, version } = preprocess(source, meter);
  const c = new Compilation(stage, version, constants, meter);
  for (const node of parse(tokens, meter)) topLevel(c, node);
  const routines = [...c.routines.values()];
  const cost = routines.reduce((sum, { body }) => sum + (body?.code.length ?? 0), meter.spent + c.start.code.length);
  return {
    stage,
    source,
    structs: [...c.structs.values()],
    globals: [...c.globals.values()],
    routines,
    start: c.start,
    cost,
  };
}

function topLevel(c: Compilation, node: Statement): void {
  if (node.kind === 'function') define(c, node);
  if (node.kind === 'declaration') c.start.code += onLine(node.at, declaration(c, node));
  if (node.kind !== 'invariant') return;
  for (const name of node.names) {
    const variable = c.variable(name);
    if (variable.storage !== 'in' && variable.storage !== 'out') fail(name, 'only inputs and outputs can be invariant');
    variable.invariant = true;
  }
}

function define(c: Compilation, node: FunctionSyntax): void {
  const routine = declareRoutine(c, node);
  const { at, body: nodes } = node;
  if (!nodes) return;
  if (routine.body) fail(at, `'${at.text}' is already defined`);
  const body = new Body();
  c.body = body;
  c.lateSized = [];
  c.scoped(() => {
    const names = node.parameters.map(({ declarators: [named], qualifiers }, i) => {
      const code = c.newLocal(named?.at.text ?? 'unused');
      const { type } = routine.parameters[i];
      const readOnly = qualifiers.some(({ text }) => text === 'const');
      if (named)
        c.declare(named.at, { name: named.at.text, code, type, storage: 'local', at: named.at, readOnly, reach: 0 });
      return code;
    });
    const code = c.scoped(() => statements(c, nodes, { result: routine.result }));
    const arrays = c.lateSized.map(({ type, code, reach, at }) => {
      return `${declare(isUnsized(type) ? sizedArray(type.element as Type, reach || 1, at) : type, code)}; `;
    });
    // WebGL refuses a function with no `return`, which desktop drivers only warn about.
    const ending =
      routine.result === VOID
        ? 'return 0;'
        : code.includes('\nreturn ')
          ? ''
          : `${declare(routine.result, 'r')}; return r;`;
    body.code = onLine(at, `${header(routine.code, routine, names)} { ${arrays.join('')}${code}${ending} }`);
  });
  routine.body = body;
  c.body = c.start;
}
