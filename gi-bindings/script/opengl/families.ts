import { type Binding, type Bindings, direct, type GlFunction } from './binding.ts';
import { familyNames } from './signatures.ts';

export interface FamilyTable {
  bindings: Bindings[];
  /** A family with no binding of its own hands its arguments to the function of its name. */
  commands: object[];
}

export function findFamily(table: FamilyTable, entryPoint: string): [family: string, binding: Binding] | undefined {
  const names = familyNames(entryPoint);
  for (const family of names) {
    const binding = table.bindings.find((bindings) => family in bindings)?.[family];
    if (binding) return [family, binding];
  }
  for (const family of names) {
    const commands = table.commands.find((each) => family in each) as Record<string, GlFunction> | undefined;
    if (commands) return [family, direct(commands[family])];
  }
  return undefined;
}
