import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fuzzRuns } from '../../lang/test-support/fuzz.ts';
import { GlslError } from './errors.ts';
import { mutatedShader } from './test-support/mutations.ts';
import { linkFragment, linkSources } from './test-support/translate.ts';

function outcome(source) {
  try {
    linkSources(source);
    return 'linked';
  } catch (error) {
    if (error instanceof GlslError) return 'refused';
    throw error;
  }
}

it('gives a program or a GLSL error for damaged shaders', { timeout: 0 }, () => {
  const seen = new Set();
  fc.assert(
    fc.property(mutatedShader, (source) => void seen.add(outcome(source))),
    fuzzRuns(1500),
  );
  expect(seen).toEqual(new Set(['linked', 'refused']));
});

it('gives a program or a GLSL error for any directives', { timeout: 0 }, () => {
  const word = fc.constantFrom(
    ...'A B A( ( ) , ## # defined 1 0 / - ! ? : && \\ " /* */ // __LINE__ constructor'.split(' '),
  );
  const directive = fc.constantFrom(...'define if ifdef elif else endif undef line error extension version'.split(' '));
  const line = fc
    .tuple(fc.option(directive), fc.array(word))
    .map(([name, words]) => `${name ? `#${name}` : ''} ${words.join(' ')}`);
  const text = fc.oneof(
    fc.array(line).map((lines) => lines.join('\n')),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(text, (source) => outcome(['fragment', source]) === 'refused'),
    fuzzRuns(1500),
  );
});

describe('hostile input names the limit that it meets', () => {
  const times = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');
  const inMain = (text) => `uniform float u; void main() { ${text} }`;
  it.each([
    ['doubling macros', `#define M0 x\n${times(60, (i) => `#define M${i + 1} M${i} M${i}`)}\nM60`, /expand to more/],
    [
      'doubling empty macros',
      `#define M0\n${times(60, (i) => `#define M${i + 1} M${i} M${i}`)}\nM60`,
      /expand to more/,
    ],
    ['doubling arguments', `#define D(x) x x\n${'D('.repeat(60)}a${')'.repeat(60)}`, /expand to more/],
    ['a doubling name', `#define P(x) x##x\n#define D(x) P(x)\n${'D('.repeat(60)}a${')'.repeat(60)}`, /expand to more/],
    ['nested arguments', `#define I(x) x\n${'I('.repeat(300)}a${')'.repeat(300)}`, /nested more/],
    ['brackets', inMain(`${'('.repeat(100_000)}u${')'.repeat(100_000)};`), /nested more/],
    ['blocks', inMain('{'.repeat(100_000)), /nested more/],
    ['signs', inMain(`${'- '.repeat(100_000)}u;`), /nested more/],
    ['swizzles', inMain(`u${'.x'.repeat(100_000)};`), /nested more/],
    ['a long #if', `#if ${'1+'.repeat(100_000)}1\n#endif`, /nested more/],
    ['structures', `${'struct A {'.repeat(100_000)}`, /nested more/],
    ['a huge array', 'uniform float a[2000000000];', /more than 65536 numbers/],
    ['a huge index', 'uniform float a[]; void main() { gl_FragColor.r = a[2000000000]; }', /more than 65536 numbers/],
    [
      'copied constants',
      `const mat4 a[] = mat4[](${'mat4(1),'.repeat(4000)}mat4(1));${times(999, (i) => `const mat4 b${i}[] = a;`)}`,
      /expand to more/,
    ],
    [
      'doubling calls',
      `void f0() {}\n${times(60, (i) => `void f${i + 1}() { f${i}(); f${i}(); }`)}\n${inMain('f60();')}`,
      /written out/,
    ],
    [
      'deep calls',
      `void f0() {}\n${times(9000, (i) => `void f${i + 1}() { f${i}(); }`)}\n${inMain('f9000();')}`,
      /nested more/,
    ],
    ['a long text', ' '.repeat(3_000_000), /at most 2000000 characters/],
    ['a long comment', `// ${'\\a'.repeat(900_000)}`, /no 'main'/],
  ])('%s', (_, source, message) => {
    expect(() => linkFragment(source)).toThrow(message);
  });
});
