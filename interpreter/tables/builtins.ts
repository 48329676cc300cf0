import { foldCase } from '../../lang/source.ts';
import { type Library, MemberTable, type ObjectType } from './member.ts';
import { specialForms } from './special-forms.ts';

/** Several libraries as one. The special forms are among the functions. */
export class Builtins {
  readonly functions: MemberTable;
  readonly values: MemberTable;
  readonly types: ObjectType[];
  private readonly typesByKey: Map<string, ObjectType>;

  constructor(libraries: readonly Library[]) {
    this.functions = new MemberTable(specialForms, ...libraries.map((library) => library.functions ?? {}));
    this.values = new MemberTable(...libraries.map((library) => library.values ?? {}));
    const declared = libraries.flatMap((library) => library.types ?? []);
    this.typesByKey = new Map(declared.map((type) => [foldCase(type.name), type]));
    this.types = [...this.typesByKey.values()];
  }

  findType(name: string): ObjectType | undefined {
    return this.typesByKey.get(foldCase(name));
  }
}
