import { fail } from '../errors.ts';
import type { Token } from '../reading/scanner.ts';
import type { Declaration, Expression, Statement } from '../reading/syntax.ts';
import { Body } from '../shader.ts';
import { isInteger, type Type, VOID } from '../types.ts';
import type { Compilation } from './compilation.ts';
import { declaration } from './declarations.ts';
import { constantInteger, expression } from './expressions.ts';
import { generate, invoke } from './helper-functions.ts';
import { declareRoutine } from './prototypes.ts';
import { condition, constant, convert } from './value.ts';

/** What a statement stands in. */
export interface Surroundings {
  result: Type;
  inLoop?: boolean;
  inSwitch?: boolean;
}

type Of<Kind> = Extract<Statement, { kind: Kind }>;

export function statements(c: Compilation, nodes: Statement[], around: Surroundings): string {
  return nodes.map((node) => statement(c, node, around)).join('');
}

/** Keeps the author's line in what the driver reports. */
export function onLine({ line }: Token, code: string): string {
  return code && `\n#line ${line}\n${code}`;
}

function statement(c: Compilation, node: Statement, around: Surroundings): string {
  return onLine(node.at, translate(c, node, around));
}

function block(c: Compilation, node: Statement, around: Surroundings): string {
  return `{ ${c.scoped(() => statements(c, node.kind === 'block' ? node.body : [node], around))}}`;
}

function test(c: Compilation, node: Expression): string {
  return condition(expression(c, node), node.at).code;
}

function translate(c: Compilation, node: Statement, around: Surroundings): string {
  const { at } = node;
  switch (node.kind) {
    case 'declaration':
      return declaration(c, node);
    case 'function':
      if (node.body) fail(at, 'a function cannot be defined inside another');
      declareRoutine(c, node);
      return '';
    case 'block':
      return block(c, node, around);
    case 'expression':
      return `${expression(c, node.expression).code}; `;
    case 'if':
      return branch(c, node, around);
    case 'loop':
      return c.scoped(() => loop(c, node, around));
    case 'do':
      return `do ${block(c, node.body, { ...around, inLoop: true })} while (${test(c, node.condition)}); `;
    case 'switch':
      return c.scoped(() => choice(c, node, around));
    case 'jump':
      if (at.text === 'discard') return discard(c, at);
      if (!around.inLoop && !(around.inSwitch && at.text === 'break')) {
        fail(at, `'${at.text}' stands outside a loop`);
      }
      return `${at.text}; `;
    case 'return': {
      const value = node.value ? expression(c, node.value) : { type: VOID, code: '0' };
      return `return ${convert(value, around.result, at, 'the result').code}; `;
    }
    default:
      return fail(at, `'${at.text}' cannot stand here`);
  }
}

/** A branch that a constant condition rules out is checked, then dropped with all that it mentions. */
function branch(c: Compilation, node: Of<'if'>, around: Surroundings): string {
  const { code, constant: known } = condition(expression(c, node.condition), node.condition.at);
  const [whenTrue, whenFalse] = [node.whenTrue, node.whenFalse].map((arm, i) => {
    const live = c.body;
    if (known?.[0] === i) c.body = new Body();
    const text = arm && (i === 1 && arm.kind === 'if' ? branch(c, arm, around) : block(c, arm, around));
    c.body = live;
    return text;
  });
  if (known) return (known[0] ? whenTrue : whenFalse) ?? '{ }';
  return `if (${code}) ${whenTrue}${whenFalse ? ` else ${whenFalse}` : ''}`;
}

/** WebGL drops a `return` that follows `discard`, and the driver then misses it. So it hides in a function. */
function discard(c: Compilation, at: Token): string {
  if (c.stage === 'vertex') c.wrongStage(at);
  const shape = { result: { ...VOID, code: 'void' }, parameters: [] };
  const routine = generate(c, at, shape, () => 'discard;');
  return `${invoke(c, at, routine, []).code}; `;
}

function loop(c: Compilation, node: Of<'loop'>, around: Surroundings): string {
  const start = node.start ? translate(c, node.start, around) : '';
  const check = node.condition?.kind === 'declaration' ? declaredTest(c, node.condition) : '';
  const holds = node.condition && node.condition.kind !== 'declaration' ? test(c, node.condition) : '';
  const step = node.step ? expression(c, node.step).code : '';
  return `{ ${start}for (; ${holds}; ${step}) { ${check}${block(c, node.body, { ...around, inLoop: true })} } }`;
}

/** For `while (bool more = ...)`. */
function declaredTest(c: Compilation, node: Declaration): string {
  const [{ at, initialiser }] = node.declarators;
  if (!initialiser) fail(at, 'a variable declared in a condition needs a value');
  return `${declaration(c, node)}if (!${test(c, { kind: 'name', at })}) break; `;
}

function choice(c: Compilation, node: Of<'switch'>, around: Surroundings): string {
  const { type, code } = expression(c, node.selector);
  if (!isInteger(type) || type.size > 1) fail(node.at, `a switch takes an integer, not ${type.name}`);
  if (node.body.length > 0 && node.body[0].kind !== 'case') fail(node.body[0].at, "expected 'case'");
  const labels = new Set<string>();
  const body = node.body.map((item) => {
    if (item.kind !== 'case') return statement(c, item, { ...around, inSwitch: true });
    const label = item.value ? `case ${constant(type, [constantInteger(c, item.value, 'a case')]).code}` : 'default';
    if (labels.has(label)) fail(item.at, 'this case appears twice');
    labels.add(label);
    return `${label}: `;
  });
  return body.length === 0 ? `${code}; ` : `switch (${code}) { ${body.join('')}break; }`;
}
