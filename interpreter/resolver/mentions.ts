import type { Source, Span } from '../../lang/source.ts';
import type { Call, MemberAccess } from '../../lang/syntax.ts';
import type { FunctionScope, Scope, Variable } from './binding.ts';
import type { ResolvedModule } from './resolve.ts';
import { contentsOf, eachExpressionOf } from './traverse.ts';

/** A place where the text names one of the script's variables or functions. */
export interface Mention extends Span {
  source: Source;
  target: Variable | FunctionScope;
  /** It is where the target is declared. */
  declares: boolean;
}

/** Every mention in a module, handler names inside strings included. Those of one target are its references. */
export function mentionsIn(resolved: ResolvedModule): Mention[] {
  return resolved.scopes.flatMap((scope) => mentionsInScope(resolved, scope));
}

export function mentionsInScope(resolved: ResolvedModule, scope: Scope): Mention[] {
  const mentions: Mention[] = [];
  const { source, declaration } = scope;
  const addVariable = (name: Span & { text: string }): void => {
    const target = resolved.variable(scope, name.text);
    const { start, end } = name;
    if (target) mentions.push({ source, start, end, target, declares: target.declaredAt?.name === name });
  };
  const addFunction = (span: Span, text: string): void => {
    const callee = resolved.callee(text);
    if (callee.kind !== 'function') return;
    const { start, end } = span;
    mentions.push({ source, start, end, target: callee.scope, declares: callee.scope.declaration.name === span });
  };
  const addHandlers = (call: Call | MemberAccess): void => {
    for (const [position, argument] of (call.args ?? []).entries()) {
      if (argument?.kind !== 'string' || !resolved.param(call, position, 'handler')) continue;
      addFunction({ start: argument.start + 1, end: argument.end - 1 }, argument.value);
    }
  };

  if (declaration) addFunction(declaration.name, declaration.name.text);
  for (const { name } of declaration?.parameters ?? []) addVariable(name);
  contentsOf(scope).statements.forEach((statement) => {
    if (statement.kind === 'var') statement.names.forEach(addVariable);
  });
  // `List.Create()` is the type's, even beside a variable called `list`.
  const typeNames = new Set<Span>();
  eachExpressionOf(scope, (expression) => {
    if (expression.kind === 'variable' && !typeNames.has(expression)) addVariable(expression);
    if (expression.kind === 'call') addFunction(expression.name, expression.name.text);
    if (expression.kind === 'call' || expression.kind === 'member') addHandlers(expression);
    if (expression.kind !== 'member' || expression.object.kind !== 'variable') return;
    const { type } = resolved.name(scope, expression.object.text);
    const { text } = expression.name;
    if (type?.statics.find(text) && !type.members.find(text)) typeNames.add(expression.object);
  });
  return mentions.sort((one, other) => one.start - other.start);
}
