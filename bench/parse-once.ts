// Parses generated code once and prints the figures. Usage: parse-once.ts pieces|whole LINES
import { createHash } from 'node:crypto';
import { parser } from '../lang/parser.ts';
import { outlineOf, outlineOfWholeMatch } from '../lang/test-support/outline.ts';

export interface ParseRun {
  lines: number;
  time: number;
  megabytes: number;
  /** Of the tree, written out. */
  digest: string;
}

const LINES_IN_A_FUNCTION = 10;

let seed = 1;

function pick(choices: (() => string)[]): string {
  seed = (seed * 48271) % 0x7fffffff;
  return choices[seed % choices.length]();
}

const oneOf = (words: string): string => pick(words.split(' ').map((word) => () => word));
const name = (): string => `${oneOf('x speed Угол аСмещ n')}${seed % 97}`;
const atom = (): string => pick([name, name, () => String((seed % 1000) / 8), () => `"text ${seed % 99}"`]);

function operand(): string {
  const compound = [
    () => `(${sum(atom)})`,
    () => `${name()}[${sum(atom)}]`,
    () => `${oneOf('Min Max Round')}(${sum(atom)},${atom()})`,
    () => `${name()}.${oneOf('Size Width WorldTime')}`,
    () => `-${name()}`,
  ];
  return pick([atom, atom, atom, ...compound]);
}

function sum(term: () => string = operand): string {
  return pick([term, () => `${term()}${pick([() => oneOf('+ - * /'), () => ' div '])}${sum(term)}`]);
}

/** No comments or blank lines, and random expressions, so that statements do not simply repeat. */
function denseFunction(index: number): string {
  return `Function Step${index}(aGI,${name()},limit=${atom()})
  For i:=${atom()} To ${sum()} Do
    ${name()}:=${sum()};
    If (${sum()}>${atom()})And(${name()}<>${operand()}) Then
      aGI.glVertex3f(${sum()},${sum()},${operand()});
    ElseIf ${sum()}=${operand()} Then
      ${name()}[${sum()}]:=?(${name()}<${atom()},${sum()},${sum()});
    EndIf;
  EndDo; Exit ${sum()};
EndFunction
`;
}

const [how, count] = process.argv.slice(2);
const lines = Number(count);
const text = Array.from({ length: lines / LINES_IN_A_FUNCTION }, (_, index) => denseFunction(index)).join('');
const start = performance.now();
const parsed = how === 'whole' ? outlineOfWholeMatch(text) : parser.parse({ name: 'dense.sf', text });
const time = performance.now() - start;
const megabytes = process.resourceUsage().maxRSS / 1024;
const outline = typeof parsed === 'object' ? outlineOf(parsed) : String(parsed);
const run: ParseRun = { lines, time, megabytes, digest: createHash('sha256').update(outline).digest('hex') };
console.log(JSON.stringify(run));
