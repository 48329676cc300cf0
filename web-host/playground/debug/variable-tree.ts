import type { DebugScope, DebugVariable } from '../../../interpreter/debugging/types.ts';
import { element } from '../../element/dom.ts';
import { control, reporting } from '../views/controls.ts';

const ENTRIES_AT_A_TIME = 100;

/** Scopes and their variables. A branch is read when it is opened, and stays open from stop to stop. */
export class VariableTree {
  private readonly opened = new Set(['Locals', 'Module']);
  private readonly assign: (variable: DebugVariable) => void;

  /** `assign` is called when the user wants to change a variable. */
  constructor(assign: (variable: DebugVariable) => void) {
    this.assign = assign;
  }

  show(scopes: readonly DebugScope[]): void {
    const tree = control('variables');
    const { scrollTop } = tree;
    const branchOf = (scope: DebugScope): HTMLElement =>
      this.branch(scope.name, [element('b', {}, scope.name)], () => this.rows(scope.name, scope.variables()));
    tree.replaceChildren(...scopes.map(branchOf));
    tree.scrollTop = scrollTop;
  }

  private rows(path: string, variables: readonly DebugVariable[]): HTMLElement[] {
    return variables.map((variable) => {
      const { name, value, type, entries, members } = variable;
      const label = [element('span', {}, name), ' ', element('code', { title: type }, value)];
      if (entries ?? members) {
        const own = `${path}/${name}`;
        return this.branch(own, label, () => [
          ...this.rows(own, members?.() ?? []),
          ...this.entryRows(own, variable, 0),
        ]);
      }
      if (variable.assign === undefined) return element('div', { class: 'variable' }, ...label);
      const row = element('button', { type: 'button', class: 'variable', title: 'Change the value' }, ...label);
      row.addEventListener(
        'click',
        reporting(() => this.assign(variable)),
      );
      return row;
    });
  }

  private entryRows(path: string, variable: DebugVariable, start: number): HTMLElement[] {
    const rows = this.rows(path, variable.entries?.(start, ENTRIES_AT_A_TIME) ?? []);
    const next = start + ENTRIES_AT_A_TIME;
    if (next >= variable.size) return rows;
    const more = element('button', { type: 'button', class: 'variable' }, `… ${variable.size - next} more`);
    more.addEventListener('click', () => more.replaceWith(...this.entryRows(path, variable, next)));
    return [...rows, more];
  }

  private branch(path: string, label: (Node | string)[], children: () => HTMLElement[]): HTMLElement {
    const inside = element('div');
    const details = element('details', {}, element('summary', {}, ...label), inside);
    details.open = this.opened.has(path);
    if (details.open) inside.append(...children());
    details.addEventListener('toggle', () => {
      if (details.open === this.opened.has(path)) return;
      if (details.open) this.opened.add(path);
      else this.opened.delete(path);
      inside.replaceChildren(...(details.open ? children() : []));
    });
    return details;
  }
}
