// Long scripts for timing the parser and the editor tools. The same call always gives the same text.
const LINES_IN_A_FUNCTION = 10;
const STEMS = 'x speed Угол аСмещ n';
const NAMES_OF_A_STEM = 97;

let seed = 1;

function pick(choices: (() => string)[]): string {
  seed = (seed * 48271) % 0x7fffffff;
  return choices[seed % choices.length]();
}

const oneOf = (words: string): string => pick(words.split(' ').map((word) => () => word));
const name = (): string => `${oneOf(STEMS)}${seed % NAMES_OF_A_STEM}`;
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

export function denseCode(lines: number): string {
  seed = 1;
  return Array.from({ length: lines / LINES_IN_A_FUNCTION }, (_, index) => denseFunction(index)).join('');
}

/** The variables that `denseCode` uses. */
export function denseNames(): string[] {
  return STEMS.split(' ').flatMap((stem) => Array.from({ length: NAMES_OF_A_STEM }, (_, index) => stem + index));
}

/** A model as an exporter writes it. */
export function meshCode(lines: number): string {
  const coordinate = (index: number): number => Number(Math.sin(index).toFixed(4));
  const vertex = (line: number): string => `g.glVertex3f(${[0, 1, 2].map((axis) => coordinate(3 * line + axis))});\n`;
  return Array.from({ length: lines }, (_, line) => vertex(line)).join('');
}
