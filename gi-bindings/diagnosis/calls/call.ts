import { ScriptBuffer } from '../../../interpreter/library/buffer.ts';
import { List } from '../../../interpreter/library/list.ts';
import type { Site } from '../../../interpreter/runtime.ts';
import { asNumber, toText } from '../../../interpreter/values/convert.ts';
import type { Value } from '../../../interpreter/values/value.ts';
import { ENTRY_POINTS } from '../../members/opengl/entry-points.generated.ts';
import { type Signature, signatureOf } from '../../members/opengl/signatures.ts';
import { choicesFor } from './choices.ts';
import { bufferBitNames, constantName, valueOfConstant } from './constants.ts';

/** gl.xml's names for parameters that take a constant. */
const TAKES_CONSTANT =
  /^(\w*target|pname|type\w*|\w*format|mode\w*|face|coord|map|light|attachment|name|func|array|query|cap|plane|\w*(fail|pass)|usage|src|buf|[sd]factor\w*|orientation|normal|draw|filter|access)$/;
const LONGEST_CALL = 400;
const MOST_SHOWN = { entries: 16, characters: 40 };

export interface Argument {
  name: string;
  /** NaN when it is not a number. */
  value: number;
  /** As a script would write it. */
  shown: string;
  takesConstant: boolean;
  /** All that it may be, for the commonest parameters. */
  choices: string[] | undefined;
}

interface EntryPoint {
  name: string;
  family: string;
  suffix: string;
  parameters: string;
}

let entryPoints: Map<string, EntryPoint> | undefined;

function entryPointNamed(written: string): EntryPoint | undefined {
  entryPoints ??= new Map(
    Object.values(ENTRY_POINTS)
      .flat()
      .flatMap(([names, family, suffix, parameters]) =>
        names.split(' ').map((name) => [name.toLowerCase(), { name, family, suffix, parameters }] as const),
      ),
  );
  return entryPoints.get(written.toLowerCase());
}

function show(value: Value, isNested = false): string {
  if (typeof value === 'number') return String(Number(value.toPrecision(Number.isInteger(value) ? 16 : 6)));
  if (typeof value === 'string') {
    const cut = value.length > MOST_SHOWN.characters ? '…' : '';
    return JSON.stringify(value.slice(0, MOST_SHOWN.characters) + cut);
  }
  if (value instanceof ScriptBuffer) return `Buffer of ${value.size} bytes`;
  if (!(value instanceof List)) return value === null ? '' : toText(value);
  if (isNested || value.size > MOST_SHOWN.entries) return `List of ${value.size}`;
  return `[${value.values.map((entry) => show(entry, true)).join(', ')}]`;
}

/** The built-in call that is running, with OpenGL's arguments by name. */
export class Call {
  readonly name: string;
  /** Empty when it is not an OpenGL function. */
  readonly family: string;
  readonly signature: Signature | undefined;
  readonly args: Argument[] = [];
  /** The constants in the call's line. Where a number has several names, the script's own is the one to show. */
  private readonly written: string[];

  constructor(site: Site) {
    const entry = entryPointNamed(site.text);
    const { lineText, column } = site.place;
    this.written =
      lineText
        .slice(column, column + LONGEST_CALL)
        .split(';')[0]
        .toUpperCase()
        .match(/\bGL_\w+/g) ?? [];
    this.name = entry?.name ?? site.text;
    this.family = entry?.family ?? '';
    this.signature = entry && signatureOf(entry.suffix, entry.parameters);
    for (const [index, given] of site.args().entries()) {
      this.args.push(this.describe(this.signature?.parameters[index]?.name ?? '', given));
    }
  }

  argument(name: string): Argument | undefined {
    return this.args.find((argument) => argument.name === name);
  }

  /** NaN when it has no such number. */
  value(name: string): number {
    return this.argument(name)?.value ?? Number.NaN;
  }

  toString(): string {
    return `${this.name}(${this.args.map(({ shown }) => shown).join(', ')})`;
  }

  private describe(name: string, given: Value): Argument {
    const { family } = this;
    const value = Number(asNumber(given) ?? Number.NaN);
    const choices = choicesFor(family, name, this.argument('pname')?.shown);
    const isUnit = name === 'texture' && /ctiveTexture$/.test(family);
    const takesConstant = choices !== undefined || isUnit || TAKES_CONSTANT.test(name);
    let shown = choices?.find((choice) => valueOfConstant(choice) === value);
    if (name === 'mask' && /^(clear|blitFramebuffer)$/.test(family))
      shown = bufferBitNames(value) ?? constantName(value);
    else if (takesConstant || (name === 'param' && family !== 'pixelStore')) {
      const named = (each: string): boolean => valueOfConstant(each) === value;
      shown ??= (takesConstant || value > 1 ? this.written.find(named) : undefined) ?? constantName(value);
    }
    return { name, value, shown: shown ?? show(given), takesConstant, choices };
  }
}
