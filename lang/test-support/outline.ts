// Writes a tree as text with every operation in brackets, from the parser's tree and from one match of a whole file.
import type { ActionDict, Grammar, Node } from 'ohm-js';
import { literal } from '../literals.ts';
import { grammar as quickened } from '../matcher.ts';
import type { Argument, Expression, FunctionDeclaration, Program, Statement } from '../syntax.ts';
import { makeToken } from '../token.ts';

const list = (args: Argument[]): string => args.map((argument) => (argument ? expression(argument) : '')).join(',');
const block = (statements: Statement[]): string => `{${statements.map(statement).join('')}}`;

function expression(node: Expression): string {
  switch (node.kind) {
    case 'number':
      return node.exact ?? String(node.value);
    case 'string':
      return JSON.stringify(node.value);
    case 'date':
      return new Date(node.value).toISOString();
    case 'variable':
      return node.text;
    case 'unary':
      return `(${node.operator} ${expression(node.operand)})`;
    case 'chain':
      return `(${expression(node.first)}${node.links.map((link) => ` ${link.operator} ${expression(link.operand)}`).join('')})`;
    case 'comparison':
      return `(${expression(node.left)} ${node.operator} ${expression(node.right)})`;
    case 'call':
      return `${node.name.text}(${list(node.args)})`;
    case 'member':
      return `${expression(node.object)}.${node.name.text}${node.args ? `(${list(node.args)})` : ''}`;
    case 'broken':
      return `<${list(node.parts)}>`;
    case 'index':
      return `${expression(node.object)}[${list(node.indexes)}]`;
  }
}

function statement(node: Statement): string {
  const part = (word: string, body?: Statement[]): string => (body ? word + block(body) : '');
  switch (node.kind) {
    case 'assign':
      return `${expression(node.target)}:=${expression(node.value)};`;
    case 'evaluate':
      return `${expression(node.expression)};`;
    case 'if': {
      const branches = node.branches.map(({ condition, body }) => `if ${expression(condition)}${block(body)}`);
      return branches.join('else') + part('else', node.otherwise);
    }
    case 'while':
      return `while ${expression(node.condition)}${block(node.body)}`;
    case 'for': {
      const range = `${expression(node.from)} ${node.downward ? 'downto' : 'to'} ${expression(node.to)}`;
      return `for ${node.variable.text}:=${range}${node.step ? ` step ${expression(node.step)}` : ''}${block(node.body)}`;
    }
    case 'try':
      return part('try', node.body) + part('except', node.except) + part('finally', node.finally);
    case 'exit':
    case 'raise':
      return `${node.kind}${node.value ? ` ${expression(node.value)}` : ''};`;
    case 'broken':
      return `${expression(node)};`;
    case 'var':
      return `var ${node.names.map(({ text }) => text)};`;
    default:
      return `${node.kind};`;
  }
}

function declaration({ name, parameters, body }: FunctionDeclaration): string {
  const written = parameters.map(
    (each) => `${each.byRef ? 'byref ' : ''}${each.name.text}${each.default ? `=${expression(each.default)}` : ''}`,
  );
  return `function ${name.text}(${written})${block(body)}`;
}

export function outlineOf({ body, functions }: Program): string {
  return body.map(statement).join('') + functions.map(declaration).join('');
}

const of = (node: Node): string => node.outline();
const each = (node: Node, before = ''): string => node.children.map((child) => before + of(child)).join('');
const word = (node: Node): string => node.sourceString.toLowerCase().replace('%', 'mod');
const commas = (node: Node): string => node.asIteration().children.map(of).join(',');

function operation(first: Node, operators: Node, operands: Node): string {
  const links = operands.children.map((operand, at) => ` ${word(operators.children[at])} ${of(operand)}`);
  return links.length === 0 ? of(first) : `(${of(first)}${links.join('')})`;
}

const actions: ActionDict<string> = {
  Module(items) {
    const named = (rule: string): string[] => items.children.filter((item) => item.ctorName === rule).map(of);
    return [...named('Statement'), ...named('Function')].join('');
  },
  Function: (head, body, _end) => of(head) + of(body),
  FunctionHead: (_function, name, parameters) => `function ${name.sourceString}${of(parameters)}`,
  Parameters: (_open, items, _close) => `(${commas(items)})`,
  Parameter: (byRef, name, _equals, value) => `${byRef.numChildren ? 'byref ' : ''}${of(name)}${each(value, '=')}`,
  Block: (statements) => `{${each(statements)}}`,
  Statement_simple: (simple, _terminator) => `${of(simple)};`,
  If(head, body, heads, bodies, _else, otherwise, _end) {
    const others = heads.children.map((other, at) => `else${of(other)}${of(bodies.children[at])}`);
    return of(head) + of(body) + others.join('') + each(otherwise, 'else');
  },
  IfHead: (_if, condition, _then) => `if ${of(condition)}`,
  ElseIfHead: (_if, condition, _then) => `if ${of(condition)}`,
  While: (head, body, _end) => of(head) + of(body),
  WhileHead: (_while, condition, _do) => `while ${of(condition)}`,
  For: (head, body, _end) => of(head) + of(body),
  ForHead: (_for, name, _assign, from, direction, to, _step, step, _do) =>
    `for ${of(name)}:=${of(from)} ${word(direction)} ${of(to)}${each(step, ' step ')}`,
  Try: (_try, body, _except, handler, _finally, last, _end) =>
    `try${of(body)}${each(handler, 'except')}${each(last, 'finally')}`,
  Exit: (_exit, value) => `exit${each(value, ' ')}`,
  Raise: (_raise, value) => `raise${each(value, ' ')}`,
  Jump: word,
  Var: (_var, names) => `var ${commas(names)}`,
  Action: (target, _assign, value) => of(target) + each(value, ':='),
  Expression: operation,
  Sum: operation,
  Product: operation,
  Unary: (signs, operand) => signs.children.reduceRight((inner, sign) => `(${word(sign)} ${inner})`, of(operand)),
  Postfix: (primary, steps) => of(primary) + each(steps),
  Member: (_dot, name, args) => `.${name.sourceString}${each(args)}`,
  Index: (_open, indexes, _close) => `[${commas(indexes)}]`,
  Group: (_open, inner, _close) => of(inner),
  Call: (name, args) => name.sourceString + of(args),
  Arguments: (_open, first, _commas, others, _close) => `(${[first, ...others.children].map((slot) => each(slot))})`,
  literal: ({ ctorName, sourceString }) => expression(literal(makeToken(ctorName, '', sourceString, 0, 0))),
  name: ({ sourceString }) => sourceString,
  _terminal: () => '',
};

/** What the grammar alone makes of a whole file, if it accepts it. */
export function outlineOfWholeMatch(text: string, grammar: Grammar = quickened): string | undefined {
  const match = grammar.match(text);
  return match.succeeded() ? grammar.createSemantics().addOperation('outline', actions)(match).outline() : undefined;
}
