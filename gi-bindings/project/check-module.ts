import { check } from '../../interpreter/checker/check.ts';
import type { Finding } from '../../interpreter/checker/findings.ts';
import { hostFunctions } from '../../interpreter/embedding/host-functions.ts';
import type { HostModule } from '../../interpreter/embedding/host-module.ts';
import type { Program } from '../../lang/syntax.ts';
import { graphicsLibrary } from '../script/library.ts';

/** Checks a module that has graphics, and whatever its host adds. */
export function checkModule(
  programs: readonly Program[],
  { globals = {}, functions = {}, libraries = [] }: HostModule,
): Finding[] {
  return check(programs, [graphicsLibrary, ...libraries, hostFunctions(functions)], Object.keys(globals));
}
