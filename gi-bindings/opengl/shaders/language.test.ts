// What desktop GLSL allows and GLSL ES does not, run for real. Each shader draws green when `ok` holds.
import { expect, it } from 'vitest';
import { describeInBothHosts } from '../../test-support/both-hosts.ts';
import { pixel } from '../../test-support/pixels.ts';

const CASES = {
  'int-to-float conversions': [
    'float half_of(float x) { return x / 2; } float one() { return 1; }',
    'vec2 v = ivec2(two, 3); v *= 2; ok = v == vec2(4, 6) && half_of(two) == one() && (ok ? 1 : 0.5) < two && 3 / two == 1;',
  ],
  'float suffixes and odd numbers': ['', 'ok = 1.f + .5F + 1e1f + 010 == 19.5 && 1e39 > 1e38 * two / 2;'],
  'non-constant global initialisers, in order': [
    'float a = two * 2; int n; int next() { return ++n; } float b = a + sqrt(a);',
    'n = 0; ok = b == 6 && next() == 1;',
  ],
  'names that ES reserves': [
    'struct sample { float flat, a__b; }; float round(float smooth) { return smooth + 1; }',
    'sample buffer = sample(1, 2); float texture = 1, uint = 2, layout = 3, sf_Color = 4, webgl_x = 5; ok = round(buffer.a__b) == layout + texture * uint - sf_Color / 2;',
  ],
  'a built-in function replaced': [
    'float early() { return abs(-1.0); } float abs(float x) { return 5; }',
    'ok = early() == 1 && abs(-1.0) == 5 && abs(vec2(-1)).x == 1;',
  ],
  'arrays sized late, compared and returned': [
    'float late[]; float[2] pair() { return float[](1, two); }',
    'float local[]; local[3] = late[1] = 4; int again[]; int again[3]; again[two] = 1; ok = pair() == float[2](1, 2) && local[3] == late[1] && again.length() == 3;',
  ],
  'loops and indexes with run-time values': [
    'const float WEIGHTS[4] = float[](1, 2, 4, 8);',
    'float sum = 0; mat3 m = mat3(0); for (int i = two; i < two * 2; i++) { int i = i; sum += WEIGHTS[i]; m[i - 1][two] = i; } while (bool more = sum > 10) sum--; ok = sum == 10 && m[2].z == 3;',
  ],
  'structures defined anywhere': [
    'struct { struct In { int x; } inner; } nameless;',
    'struct In { vec2 v; } own = In(vec2(two)); nameless.inner.x = 3; ok = own.v.y + nameless.inner.x == 5;',
  ],
  '?: and the comma on void, structures and arrays': [
    'struct S { int x; }; int calls = 0; void bump() { calls++; } S make(int x) { bump(); return S(x); }',
    'two > 1 ? bump() : bump(); S s = two > 5 ? make(1) : make(2); int a[2] = (bump(), two > 1 ? int[](1, 2) : int[](3, 4)); ok = calls == 3 && s.x == 2 && a[1] == 2;',
  ],
  'an int output into a float': [
    'int fill(out ivec2 v, inout int n) { v = ivec2(n++); return 7; }',
    'vec2 v; int n = two; ok = fill(v, n) == 7 && v.y == 2.0 && n == 3;',
  ],
  'const with a run-time value, and a scalar swizzle': [
    '',
    'const float x = two; ok = x.xx == vec2(2) && noise1(x) == 0;',
  ],
  'a sum of 2,000 terms': ['', `ok = ${'two + '.repeat(1999)}two == 4000;`],
  'a function that only discards': ['float never() { discard; return 1; }', 'if (two > 5) never(); ok = true;'],
  'the largest float': ['uniform float largest = 3.40282347e38;', 'ok = largest == 3.40282347e38;'],
  'a function with no return': ['float forgetful() { }', 'forgetful(); ok = true;'],
};

describeInBothHosts('desktop GLSL', (render) => {
  it.each(Object.entries(CASES))('%s', async (_, [declarations, statements]) => {
    const shader = `uniform int two = 2; ${declarations} void main() { bool ok = false; ${statements} gl_FragColor = vec4(!ok, ok, 0, 1); }`;
    const { picture } = await render(
      `G:=GI.Init(,,2,2);G.ShaderProgramUse(G.ShaderProgramAdd(G.ShaderAdd(1,"${shader}")));G.glRectf(-1,-1,1,1);`,
    );
    expect(pixel(picture, 0, 0)).toEqual([0, 255, 0, 255]);
  });
});
