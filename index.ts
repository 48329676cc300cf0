// The entry `sunflurry-host`: what is the same in every host.
import { graphicsLibrary } from './gi-bindings/members/library.ts';
import { Budget } from './interpreter/budget.ts';
import { check as checkPrograms } from './interpreter/checker/check.ts';
import { hostFunctions } from './interpreter/embedding/host-functions.ts';
import { toPrograms } from './interpreter/embedding/programs.ts';
import type { Interpreter } from './interpreter/interpreter.ts';
import type { InterpreterOptions, ScriptInput } from './interpreter/options.ts';
import type { Diagnostic } from './lang/diagnostic.ts';
import { parser } from './lang/parser.ts';

export { attachDebugger } from './gi-bindings/debugging/attach.ts';
export type { FrameStatistics, InputEvent, Picture, RecordedEvent } from './gi-bindings/host.ts';
export type { HostOptions, SuppliedFont } from './gi-bindings/script/host-options.ts';
export type { FileContents } from './gi-bindings/script/memory-files.ts';
export type { RunResult } from './gi-bindings/script/run-once.ts';
export type { Script } from './gi-bindings/script/script.ts';
export { LIMITS, type LimitName, type Limits } from './interpreter/budget.ts';
export type { Debugger, DebuggerOptions } from './interpreter/debugging/debugger.ts';
export type * from './interpreter/debugging/types.ts';
export type { BuiltinObjects } from './interpreter/embedding/host-members.ts';
export type { HostModule } from './interpreter/embedding/host-module.ts';
export * from './interpreter/embedding/library-api.ts';
export { type ErrorCode, ScriptFailure } from './interpreter/errors.ts';
export type { Clock, Files, MessageKind } from './interpreter/host.ts';
export type { HostCall, HostFunction, HostValue } from './interpreter/options.ts';
export type { CpuProfile } from './interpreter/profiling/cpu-profile.ts';
export { type FunctionProfile, type LineProfile, type Profile, Profiler } from './interpreter/profiling/profiler.ts';
export type { Runtime } from './interpreter/runtime.ts';
export type { Library, Members, ObjectType } from './interpreter/tables/member.ts';
export type { Task } from './interpreter/threads/task.ts';
export type { Value } from './interpreter/values/value.ts';
export { createInterpreter } from './interpreter.ts';
export { type Diagnostic, formatDiagnostic, type StackEntry } from './lang/diagnostic.ts';
export type { Place, Source } from './lang/source.ts';
export type { Program } from './lang/syntax.ts';
export type { Interpreter, InterpreterOptions, ScriptInput };
export { parser };

/** Finds a script's mistakes without running it. Give it the options that it will run with, for the names that they add. */
export function check(input: ScriptInput, options: InterpreterOptions = {}): Diagnostic[] {
  const { globals = {}, functions = {}, libraries = [] } = options;
  const programs = toPrograms(input, parser, new Budget(options.limits).limits);
  return checkPrograms(programs, [graphicsLibrary, ...libraries, hostFunctions(functions)], Object.keys(globals));
}
