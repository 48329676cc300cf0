// The syntax tree. A node's `at` is the token that errors point to, and holds its operator or name.
import type { Base } from '../types.ts';
import type { Token } from './scanner.ts';

export type Expression = { at: Token } & (
  | { kind: 'literal'; base: Base; value: number }
  | { kind: 'name' }
  | { kind: 'unary'; operand: Expression }
  | { kind: 'step'; operand: Expression; postfix: boolean }
  | { kind: 'binary' | 'assignment'; left: Expression; right: Expression }
  | { kind: 'conditional'; condition: Expression; whenTrue: Expression; whenFalse: Expression }
  | { kind: 'sequence'; items: Expression[] }
  | { kind: 'index'; operand: Expression; index: Expression }
  | { kind: 'field' | 'length'; operand: Expression }
  | { kind: 'call'; brackets?: Brackets; arguments: Expression[] }
);

/** `[size]` or `[]`. */
export interface Brackets {
  at: Token;
  size?: Expression;
}

export interface TypeSyntax {
  at: Token;
  /** Present when a structure is defined here; `at` is then its name, or `struct` when it has none. */
  fields?: Declaration[];
  brackets?: Brackets;
}

export interface Declarator {
  at: Token;
  brackets?: Brackets;
  initialiser?: Expression;
}

/** Also one parameter, which may lack a declarator. */
export interface Declaration {
  kind: 'declaration';
  at: Token;
  qualifiers: Token[];
  location?: Expression;
  type: TypeSyntax;
  declarators: Declarator[];
}

export interface FunctionSyntax {
  kind: 'function';
  at: Token;
  result: Declaration;
  parameters: Declaration[];
  body?: Statement[];
}

export type Statement =
  | Declaration
  | FunctionSyntax
  | ({ at: Token } & (
      | { kind: 'block'; body: Statement[] }
      | { kind: 'invariant'; names: Token[] }
      | { kind: 'expression'; expression: Expression }
      | { kind: 'if'; condition: Expression; whenTrue: Statement; whenFalse?: Statement }
      | { kind: 'loop'; start?: Statement; condition?: Expression | Declaration; step?: Expression; body: Statement }
      | { kind: 'do'; body: Statement; condition: Expression }
      | { kind: 'switch'; selector: Expression; body: Statement[] }
      | { kind: 'case' | 'return'; value?: Expression }
      | { kind: 'jump' }
    ));
