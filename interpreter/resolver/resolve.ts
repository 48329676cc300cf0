// Gives each name its scope. All keys are names in folded case.
import type { Diagnostic } from '../../lang/diagnostic.ts';
import { foldCase, locate, type Source } from '../../lang/source.ts';
import type { FunctionDeclaration, Name, Program, Statement } from '../../lang/syntax.ts';
import { walkStatements } from './walk.ts';

export interface ResolvedFunction {
  declaration: FunctionDeclaration;
  source: Source;
  /** Parameters first, in order, then the other locals, each where it first appears. Other names are the module's. */
  locals: Map<string, Name>;
}

export interface ResolvedModule {
  programs: readonly Program[];
  functions: Map<string, ResolvedFunction>;
  /** Module `Var`s and the host's names: assigning one inside a function does not make it local. */
  shared: Set<string>;
  /** The shared names and those that the module body assigns, as first written. */
  variables: Map<string, string>;
  /** Functions that two files both define. */
  diagnostics: Diagnostic[];
}

interface Bindings {
  declared: Name[];
  assigned: Name[];
}

function bindingsOf(block: readonly Statement[]): Bindings {
  const declared: Name[] = [];
  const assigned: Name[] = [];
  walkStatements(block, (statement) => {
    if (statement.kind === 'var') for (const name of statement.names) declared.push(name);
    else if (statement.kind === 'for') assigned.push(statement.variable);
    else if (statement.kind === 'assign' && statement.target.kind === 'variable') assigned.push(statement.target);
  });
  return { declared, assigned };
}

/** `isShared` tells the names that an assignment reaches outside for. */
export function resolveFunction(
  declaration: FunctionDeclaration,
  source: Source,
  isShared: (key: string) => boolean,
): ResolvedFunction {
  const { declared, assigned } = bindingsOf(declaration.body);
  const parameters = declaration.parameters.map((parameter) => parameter.name);
  const locals = new Map<string, Name>();
  for (const name of [...parameters, ...declared, ...assigned.filter(({ text }) => !isShared(foldCase(text)))]) {
    const key = foldCase(name.text);
    if (!locals.has(key)) locals.set(key, name);
  }
  return { declaration, source, locals };
}

export function resolveModule(programs: readonly Program[], hostNames: readonly string[] = []): ResolvedModule {
  const { declared, assigned } = bindingsOf(programs.flatMap((program) => program.body));
  const sharedNames = [...hostNames, ...declared.map((name) => name.text)];
  const shared = new Set(sharedNames.map(foldCase));
  const variables = new Map<string, string>();
  for (const name of [...sharedNames, ...assigned.map(({ text }) => text)]) {
    if (!variables.has(foldCase(name))) variables.set(foldCase(name), name);
  }

  const functions = new Map<string, ResolvedFunction>();
  const diagnostics: Diagnostic[] = [];
  for (const { source, functions: declarations } of programs) {
    for (const declaration of declarations) {
      const key = foldCase(declaration.name.text);
      const earlier = functions.get(key);
      if (earlier === undefined) {
        functions.set(
          key,
          resolveFunction(declaration, source, (name) => shared.has(name)),
        );
      } else if (earlier.source !== source) {
        const { file, line } = locate(earlier.source, earlier.declaration.name);
        const message = `The function ${declaration.name.text} is already defined in ${file} on line ${line}.`;
        diagnostics.push({
          severity: 'error',
          code: 'duplicate-function',
          message,
          place: locate(source, declaration.name),
        });
      }
    }
  }
  return { programs, functions, shared, variables, diagnostics };
}
