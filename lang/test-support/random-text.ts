// Generators of script text for property tests.
import fc, { type Arbitrary } from 'fast-check';
import { fuzzRuns } from './fuzz.ts';

export const FUZZ = fuzzRuns(150);

const oneOf = (words: string): Arbitrary<string> => fc.constantFrom(...words.split(' '));
const gap = fc.constantFrom(' ', ' ', ' ', '\t', '\n', '\r\n', '\u00A0', ' /* If; "*/ ', ' // EndIf; "\n');
const name = oneOf('a b Ёж аGI _x1 ifx do_ step mod Else try Var break byref downto xor');
const literal = fc.oneof(
  oneOf(`0 7 0.5 $FF 0xE 0o17 0b101 1e-3 2E+5 18446744073709551615 '31.12.2024' "" "a""b" "c:\\" "If;//"`),
  fc.constantFrom('"one\n  |two"', "'1.2.2024 3:04:05'"),
);

type Part = string | Arbitrary<string>;

function sequence(...parts: Part[]): Arbitrary<string> {
  const written = parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part));
  return fc.tuple(gap, ...written).map(([space, ...words]) => words.join(space));
}

function several(item: Arbitrary<string>, separator: string, minLength: number, maxLength = 3): Arbitrary<string> {
  return fc.array(item, { minLength, maxLength }).map((items) => items.join(separator));
}

const maybe = (item: Arbitrary<string>): Arbitrary<string> => several(item, '', 0, 1);

function expressions(depth: number): Record<'value' | 'place' | 'call', Arbitrary<string>> {
  const inner = depth === 0 ? fc.oneof(name, literal) : expressions(depth - 1).value;
  const args = sequence('(', several(maybe(inner), ',', 0), ')');
  const step = fc.oneof(
    sequence('.', fc.oneof(name, oneOf('If EndDo'))),
    sequence('[', several(inner, ',', 1, 2), ']'),
  );
  const call = fc.oneof(sequence(oneOf('F ? _Or step'), args), sequence(name, '.M', args));
  const place = fc.oneof(name, sequence(fc.oneof(name, call), step));
  const operand = fc.oneof(literal, place, call, sequence('(', inner, ')'), sequence(oneOf('- not'), place));
  const chain = (operators: string): Arbitrary<string> =>
    sequence(operand, several(sequence(oneOf(operators), operand), ' ', 0, 2));
  const comparison = sequence(chain('+ * mod'), oneOf('= <> < <= > >='), chain('- / shl'));
  return { value: fc.oneof(operand, chain('+ - * / % div MOD and Or xor shl shr'), comparison), place, call };
}

const { value, place, call } = expressions(1);
const longOperand = fc.oneof(name, literal, sequence('(', name, '+1)'), sequence('not', name), oneOf('a.b[1] F(,2)'));
const longRun = (operators: string): Arbitrary<string> =>
  several(sequence(longOperand, oneOf(operators)), ' ', 20, 30).map((run) => `${run} 1`);
const long = fc.oneof(longRun('+ - * or div +-'), sequence(longRun('+ * *'), '<', longRun('* * * -')));

function statements(depth: number, inLoop: boolean): Arbitrary<string> {
  const simple = fc.oneof(
    { arbitrary: sequence(place, ':=', value), weight: 5 },
    { arbitrary: call, weight: 3 },
    sequence(oneOf('a:= Exit'), long),
    sequence('a[', long, ']:=F(', several(maybe(value), ',', 0), ',', long, ')'),
    sequence('Exit', maybe(value)),
    sequence('Raise', literal),
    sequence('Var', several(name, ',', 1)),
    oneOf(inLoop ? 'Break Continue' : 'a.b'),
  );
  const ended = sequence(simple, ';');
  if (depth === 0) return sequence(several(ended, ' ', 0, 2), maybe(oneOf('x:=1 F() a.b')));
  const [body, loopBody] = [statements(depth - 1, inLoop), statements(depth - 1, true)];
  const otherwise = maybe(sequence('else', body));
  const block = fc.oneof(
    sequence('If', value, 'Then', body, maybe(sequence('ELSEIF', value, 'then', body)), otherwise, 'EndIf'),
    sequence('While', value, 'Do', loopBody, 'EndDo'),
    sequence(
      'For',
      name,
      ':=',
      value,
      oneOf('To DownTo'),
      value,
      maybe(sequence('Step', value)),
      'Do',
      loopBody,
      'enddo',
    ),
    sequence('Try', body, oneOf('Except Finally'), body, 'EndTry'),
  );
  return several(fc.oneof(ended, sequence(block, maybe(oneOf('; ;;')))), '\n', 0, 2);
}

const parameters = oneOf('() (p) (ByRef\tp,q=1+2) (byref,ByRef\tstep)');
const declaration = sequence('Function', name, parameters, statements(1, false), 'EndFunction');

/** A script with no syntax errors. */
export const validScript = sequence(statements(2, false), maybe(declaration), statements(1, false));

export const fragment = fc.oneof(
  name,
  literal,
  gap,
  oneOf(`( ) [ ] , ; . ? := = < - + * not and " ' /* ... “ 1x $ \0 😀 \uD800 |`),
  oneOf('If Then ElseIf Else EndIf While For To Do EndDo Try Except Finally EndTry Function EndFunction Exit Raise'),
);

/** A valid script with a stretch of it replaced. */
export const damagedScript = fc
  .tuple(validScript, fc.nat(), fc.nat(6), maybe(fragment))
  .map(
    ([text, at, cut, put]) => text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + cut),
  );

export const tokenSoup = fc.oneof(several(fragment, ' ', 0, 40), several(fragment, '', 0, 12));
