// The dialect's meaning written the plainest way, for the random programs alone: the judge of the real evaluator.
import type { Call, Expression, Program, Statement } from '../../lang/syntax.ts';

interface Cell {
  value: number;
}
type Variables = Map<string, Cell>;
type Jump = 'break' | 'continue' | Cell | undefined;

const OPERATORS: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  div: (a, b) => Number(BigInt(a) / BigInt(b)),
  mod: (a, b) => a % b,
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  '<': (a, b) => Number(a < b),
  '<=': (a, b) => Number(a <= b),
  '=': (a, b) => Number(a === b),
  '<>': (a, b) => Number(a !== b),
  '>': (a, b) => Number(a > b),
  '>=': (a, b) => Number(a >= b),
};

/** The messages of a program from `randomProgram`, ending in `failed` if it raised. */
export function plainOutput(program: Program): string[] {
  const output: string[] = [];
  const shared: Variables = new Map(['g', 'h', 'fuel', 'cells'].map((name) => [name, { value: 0 }]));
  const cells = [1, 2, 3].map((value) => ({ value }));

  function cell(place: Expression, locals: Variables): Cell {
    if (place.kind === 'index') return cells[evaluate(place.indexes[0], locals) - 1];
    if (place.kind !== 'variable') return { value: evaluate(place, locals) };
    const found = shared.get(place.text) ?? locals.get(place.text) ?? { value: 0 };
    if (!shared.has(place.text)) locals.set(place.text, found);
    return found;
  }

  function call({ name, args }: Call, locals: Variables): number {
    const argument = (position: number): number => evaluate(args[position] as Expression, locals);
    if (name.text === '?') return argument(argument(0) ? 1 : 2);
    if (name.text === '_And') return Number(Boolean(argument(0) && argument(1)));
    if (name.text === '_Or') return Number(Boolean(argument(0) || argument(1)));
    if (name.text === 'Max') return Math.max(argument(0), argument(1));
    if (name.text === 'Message') return output.push(String(argument(0)));
    const callee = program.functions.find((declared) => declared.name.text === name.text);
    if (callee === undefined) return 0;
    const [first, second] = callee.parameters;
    const own: Variables = new Map([['a', first.byRef ? cell(args[0] as Expression, locals) : { value: argument(0) }]]);
    own.set('b', { value: args[1] ? argument(1) : evaluate(second.default as Expression, own) });
    return (run(callee.body, own) as Cell).value;
  }

  function evaluate(expression: Expression, locals: Variables): number {
    const inner = (operand: Expression): number => evaluate(operand, locals);
    switch (expression.kind) {
      case 'number':
      case 'string':
        return expression.value as number;
      case 'unary':
        return Number(!inner(expression.operand));
      case 'comparison':
        return OPERATORS[expression.operator](inner(expression.left), inner(expression.right));
      case 'chain':
        return expression.links.reduce(
          (left, link) => OPERATORS[link.operator](left, inner(link.operand)),
          inner(expression.first),
        );
      case 'call':
        return call(expression, locals);
      case 'member':
        return 0;
      default:
        return cell(expression, locals).value;
    }
  }

  function repeat(goesOn: () => boolean, body: Statement[], locals: Variables): Jump {
    while (goesOn()) {
      const jump = run(body, locals);
      if (jump === 'break') break;
      if (typeof jump === 'object') return jump;
    }
    return undefined;
  }

  function execute(statement: Statement, locals: Variables): Jump {
    const value = (expression: Expression | undefined): number => evaluate(expression as Expression, locals);
    switch (statement.kind) {
      case 'assign':
        cell(statement.target, locals).value = value(statement.value);
        return undefined;
      case 'evaluate':
        value(statement.expression);
        return undefined;
      case 'if':
        return run(
          statement.branches.find(({ condition }) => value(condition))?.body ?? statement.otherwise ?? [],
          locals,
        );
      case 'while':
        return repeat(() => value(statement.condition) !== 0, statement.body, locals);
      case 'for': {
        const counter = cell(statement.variable, locals);
        counter.value = value(statement.from) - 1;
        const last = value(statement.to);
        return repeat(() => ++counter.value <= last, statement.body, locals);
      }
      case 'try': {
        let jump: Jump;
        try {
          jump = run(statement.body, locals);
        } catch (error) {
          jump = run(statement.except ?? statement.finally ?? [], locals);
          if (statement.except || jump) return jump;
          throw error;
        }
        return run(statement.finally ?? [], locals) ?? jump;
      }
      case 'exit':
        return { value: value(statement.value) };
      case 'raise':
        throw new Error('raised');
      default:
        return statement.kind === 'var' || statement.kind === 'broken' ? undefined : statement.kind;
    }
  }

  function run(block: Statement[], locals: Variables): Jump {
    for (const statement of block) {
      const jump = execute(statement, locals);
      if (jump) return jump;
    }
    return undefined;
  }

  try {
    run(program.body, new Map());
  } catch {
    output.push('failed');
  }
  return output;
}
