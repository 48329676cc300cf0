import { findProblems } from '../../interpreter/checker/check.ts';
import type { Finding } from '../../interpreter/checker/findings.ts';
import { Model } from '../../interpreter/checker/model.ts';
import { hostFunctions } from '../../interpreter/embedding/host-functions.ts';
import type { HostModule } from '../../interpreter/embedding/host-module.ts';
import type { Program } from '../../lang/syntax.ts';
import { graphicsLibrary } from '../members/library.ts';

/** What is known of a module that has graphics, and whatever its host adds. */
export function modelOf(
  programs: readonly Program[],
  { globals = {}, functions = {}, libraries = [] }: HostModule,
): Model {
  return new Model(programs, [graphicsLibrary, ...libraries, hostFunctions(functions)], Object.keys(globals));
}

export function checkModule(programs: readonly Program[], additions: HostModule): Finding[] {
  return findProblems(programs, () => modelOf(programs, additions));
}
