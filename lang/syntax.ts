// The syntax tree. It is plain JSON, so a build step can store it and leave the parser out of a page.
import type { Diagnostic } from './diagnostic.ts';
import type { Source, Span } from './source.ts';

/** A word as it was written. */
export interface Name extends Span {
  text: string;
}

export interface NumberLiteral extends Span {
  kind: 'number';
  value: number;
  /** Decimal digits of a whole number from 2^53 to 2^128, which `value` cannot hold exactly. */
  exact?: string;
}

export interface StringLiteral extends Span {
  kind: 'string';
  value: string;
}

export interface DateLiteral extends Span {
  kind: 'date';
  /** Milliseconds from 01.01.1970, with no time zone. */
  value: number;
}

export interface Variable extends Name {
  kind: 'variable';
}

export interface Unary extends Span {
  kind: 'unary';
  operator: '-' | 'not';
  operand: Expression;
}

/** `%` is stored as `mod`. */
export type BinaryOperator = '+' | '-' | '*' | '/' | 'div' | 'mod' | 'and' | 'or' | 'xor' | 'shl' | 'shr';

/** The span is the operator's. */
export interface ChainLink extends Span {
  operator: BinaryOperator;
  operand: Expression;
}

/** Operators of one precedence, applied from the left. Flat, so that a long sum does not nest. */
export interface Chain extends Span {
  kind: 'chain';
  first: Expression;
  links: ChainLink[];
}

export type ComparisonOperator = '=' | '<>' | '<' | '<=' | '>' | '>=';

export interface Comparison extends Span {
  kind: 'comparison';
  operator: ComparisonOperator;
  left: Expression;
  right: Expression;
}

/** `null` is a blank slot: `F()` has no arguments, and `F(,)` has two blank ones. */
export type Argument = Expression | null;

/** `F(a)`. The lazy forms `?(...)`, `_Or(...)` and `_And(...)` are calls too. */
export interface Call extends Span {
  kind: 'call';
  name: Name;
  args: Argument[];
}

/** `object.Name`, or `object.Name(...)` when `args` is present. */
export interface MemberAccess extends Span {
  kind: 'member';
  object: Expression;
  name: Name;
  args?: Argument[];
}

export interface Index extends Span {
  kind: 'index';
  object: Expression;
  indexes: Expression[];
}

/** A statement or an expression with a syntax error. A program that holds one is never run. */
export interface Broken extends Span {
  kind: 'broken';
  /** The names, calls and members in it that could still be read, for editors. */
  parts: Expression[];
}

export type Expression =
  | NumberLiteral
  | StringLiteral
  | DateLiteral
  | Variable
  | Unary
  | Chain
  | Comparison
  | Call
  | MemberAccess
  | Index
  | Broken;

/** A member here has no `args`. */
export type Assignable = Variable | MemberAccess | Index;

export interface Assignment extends Span {
  kind: 'assign';
  target: Assignable;
  value: Expression;
}

export interface CallStatement extends Span {
  kind: 'evaluate';
  expression: Call | MemberAccess;
}

export interface Branch {
  condition: Expression;
  body: Statement[];
}

export interface If extends Span {
  kind: 'if';
  /** The `If` and every `ElseIf`. */
  branches: Branch[];
  otherwise?: Statement[];
}

export interface While extends Span, Branch {
  kind: 'while';
}

export interface For extends Span {
  kind: 'for';
  variable: Variable;
  from: Expression;
  to: Expression;
  downward: boolean;
  step?: Expression;
  body: Statement[];
}

/** At least one of `except` and `finally` is present. */
export interface Try extends Span {
  kind: 'try';
  body: Statement[];
  except?: Statement[];
  finally?: Statement[];
}

export interface Exit extends Span {
  kind: 'exit';
  value?: Expression;
}

/** Without a value, inside `Except`, it raises the caught error again. */
export interface Raise extends Span {
  kind: 'raise';
  value?: Expression;
}

/** The parser refuses one outside a loop. */
export interface LoopJump extends Span {
  kind: 'break' | 'continue';
}

export interface VarDeclaration extends Span {
  kind: 'var';
  names: Name[];
}

export type Statement =
  Assignment | CallStatement | If | While | For | Try | Exit | Raise | LoopJump | VarDeclaration | Broken;

export interface Parameter {
  name: Name;
  byRef: boolean;
  default?: Expression;
}

export interface FunctionDeclaration extends Span {
  name: Name;
  parameters: Parameter[];
  body: Statement[];
}

/** One file. After a syntax error it holds whatever could still be read. */
export interface Program {
  source: Source;
  functions: FunctionDeclaration[];
  body: Statement[];
  diagnostics: Diagnostic[];
}

export interface ParseLimits {
  /** Characters in one file. */
  sourceSize: number;
  /** Blocks within blocks; and, separately, brackets, signs and `.`/`[]` steps within an expression. */
  nesting: number;
  /** Bytes that the file's tree and compiled form may take, estimated. */
  memory: number;
  /** Called often during the parse, which it can end by throwing. */
  interrupt?: () => void;
}

/** What the interpreter is handed for `Eval` and `Exec`. Neither method throws on bad text. */
export interface Parser {
  parse(source: Source, limits?: ParseLimits): Program;
  /** A program whose body is one `Exit` of the expression. */
  parseExpression(source: Source, limits?: ParseLimits): Program;
}
