import { locate } from '../../lang/source.ts';
import type { Module } from '../evaluator/module.ts';
import type { Node } from '../evaluator/node.ts';
import type { Routine } from '../evaluator/routine.ts';
import { toScriptError } from '../to-script-error.ts';
import type { Breakpoint, PlacedBreakpoint } from './types.ts';

interface Statement {
  node: Node;
  routine: Routine;
  line: number;
  start: number;
}

/** The statements at which a script stops. */
export class Breakpoints {
  /** Each with its condition, if it has one. */
  readonly byStatement = new Map<Node, Routine | null>();
  private readonly module: Module;
  private statements: Statement[] | undefined;

  constructor(module: Module) {
    this.module = module;
  }

  /** Replaces those of one file. */
  set(file: string, wanted: readonly Breakpoint[]): PlacedBreakpoint[] {
    for (const node of this.byStatement.keys()) if (node.source.name === file) this.byStatement.delete(node);
    this.statements ??= statementsOf(this.module);
    const inFile = this.statements.filter(({ node }) => node.source.name === file);
    return wanted.map(({ line, condition }) => {
      const first = inFile.find((statement) => statement.line >= line);
      if (first === undefined) return { message: `The script has no statement in ${file} from line ${line} on.` };
      // Of several statements on the line only the first stops, once in each function.
      const onLine = inFile.filter((statement) => statement.line === first.line);
      try {
        for (const [routine, { node }] of new Map(onLine.toReversed().map((each) => [each.routine, each]))) {
          this.byStatement.set(
            node,
            condition?.trim() ? this.module.buildDynamic('Eval', condition, routine.scope) : null,
          );
        }
        return { line: first.line };
      } catch (thrown) {
        return { message: toScriptError(thrown).message };
      }
    });
  }
}

/** In the order of each file's text. */
function statementsOf({ body, routines }: Module): Statement[] {
  const statements: Statement[] = [];
  for (const routine of [body, ...routines.values()]) {
    const nodes = [routine.root];
    for (const node of nodes) {
      const { statement, source } = node;
      if (statement) statements.push({ node, routine, line: locate(source, statement).line, start: statement.start });
      for (const child of node.children) nodes.push(child);
    }
  }
  return statements.sort((one, other) => one.start - other.start);
}
