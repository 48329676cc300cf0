import { foldCase } from '../../lang/source.ts';
import { type Library, MemberTable, type NamedMember, type ObjectType, objectType } from './member.ts';
import { specialForms } from './special-forms.ts';

/** Several libraries as one. The special forms are among the functions. */
export class Builtins {
  readonly functions: MemberTable;
  readonly values: MemberTable;
  /** Types of one name are one, with the members of all. */
  readonly types: ObjectType[];
  private readonly declaredTypes: Set<ObjectType>;
  private readonly typesByKey = new Map<string, ObjectType>();

  constructor(libraries: readonly Library[]) {
    const functions = libraries.map((library) => library.functions ?? {});
    this.functions = new MemberTable(specialForms, ...functions);
    this.values = new MemberTable(...libraries.map((library) => library.values ?? {}));
    this.declaredTypes = new Set(libraries.flatMap((library) => library.types ?? []));
    for (const type of this.declaredTypes) {
      const earlier = this.findType(type.name);
      this.typesByKey.set(foldCase(type.name), earlier ? extended(earlier, type) : type);
    }
    this.types = [...this.typesByKey.values()];
    // No object has this type, so it is not among the others.
    if (!this.findType(BUILTIN.name))
      this.typesByKey.set(foldCase(BUILTIN.name), { ...BUILTIN, statics: new MemberTable(...functions) });
  }

  findType(name: string): ObjectType | undefined {
    return this.typesByKey.get(foldCase(name));
  }

  /** The members and statics of that name, in all types. Rare ones are made only for a name that no other has. */
  membersNamed(name: string): NamedMember[] {
    const tables = this.types.flatMap(({ members, statics }) => [members, statics]);
    const common = tables.flatMap((table) => table.findCommon(name) ?? []);
    return common.length > 0 ? common : tables.flatMap((table) => table.find(name) ?? []);
  }

  /** An object's type, with all that libraries have added to it. */
  complete(type: ObjectType): ObjectType {
    return (this.declaredTypes.has(type) && this.findType(type.name)) || type;
  }
}

const BUILTIN = objectType({
  name: 'Builtin',
  doc: "The built-in functions, also those that the script's own override: `Builtin.Round(x)`.",
  origin: 'ours',
});

function extended(earlier: ObjectType, later: ObjectType): ObjectType {
  return {
    ...later,
    ...earlier,
    statics: earlier.statics.with(later.statics),
    members: earlier.members.with(later.members),
  };
}
