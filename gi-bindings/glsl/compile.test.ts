import { describe, expect, it } from 'vitest';
import { linkFragment, linkSources } from './test-support/translate.ts';

describe('an error quotes the line that the author wrote', () => {
  it('after comments, macros, #line and Windows line ends', () => {
    const source =
      '/* раз\r\nдва */\r\n#define T(x) x\r\n#line 90\r\nvoid main() {\r\n\tgl_FragColor = T(colur); // цвет\r\n}';
    expect(() => linkFragment(source)).toThrow(
      `line 6: 'colur' is not declared\n6 |  gl_FragColor = T(colur); // цвет\n  | ${' '.repeat(18)}^`,
    );
  });

  it('at the use of a macro whose body is at fault', () => {
    expect(() => linkFragment('#define BAD (1 + true)\nvoid main() {\nBAD; }')).toThrow(/line 3: .*\n3 \| BAD; }/);
  });

  it('for a missing semicolon', () => {
    expect(() => linkFragment('void main() {\nfloat a = 1\nfloat b; }')).toThrow(/line 2: expected ';'/);
  });

  it('in the right shader when linking', () => {
    const vertex = ['vertex', 'varying vec2 uv;\nvoid main() { gl_Position = gl_Vertex; }'];
    const fragment = ['fragment', '\n\nvarying vec3 uv;\nvoid main() { gl_FragColor.rgb = uv; }'];
    expect(() => linkSources(vertex, fragment)).toThrow(
      /'uv' is vec3 here, but vec2 in another shader\n3 \| varying vec3 uv;/,
    );
  });
});

it.each([
  ['int i = 1.5;', "the value of 'i' must be int, not float"],
  ['vec3 v = vec2(1);', 'must be vec3, not vec2'],
  ['vec3(1, 2);', 'vec3 needs 3 numbers, not 2'],
  ['vec2(1, 2, 3);', 'too many values'],
  ['vec2(1) * vec3(1);', "'*' does not work on vec2 and vec3"],
  ['mat2(1) * vec3(1);', "'*' does not work on mat2 and vec3"],
  ['int i; i += 0.5;', "'+=' does not work on int and float"],
  ['vec2(1).z;', "vec2 has no field 'z'"],
  ['vec2 v; v.xx = v;', 'only a variable'],
  ['u = 1;', "'u' is read-only"],
  ['if (u) {}', 'a condition must be bool, not float'],
  ['float a[2]; a[2];', 'index 2 is outside float[2]'],
  ['float a[int(u)];', 'must be a constant integer'],
  ['float a; float a;', "'a' is already declared"],
  ['dot(vec2(1), vec3(1));', "no form of 'dot' takes (vec2, vec3)"],
  ['blur(1);', "function 'blur' is not declared"],
  ['break;', 'outside a loop'],
  ['return 1;', 'must be void, not int'],
  ['gl_Position = vec4(0);', "'gl_Position' belongs in a vertex shader"],
  ['gl_FragData[8] = vec4(0);', 'outside'],
  ['float цвет;', "the character 'ц' can stand only in a comment"],
  ['1.2.3;', 'not a number'],
  ['main();', 'calls itself'],
])('%s is refused', (statement, message) => {
  expect(() => linkFragment(`uniform float u; void main() { ${statement} }`)).toThrow(message);
});

it.each([
  ['float', '7 / 2 + 7 / 2.', [6.5]],
  ['int', '010 + 0x10 - -7 / 2', [27]],
  ['vec2', 'mat2(1, 2, 3, 4) * ivec2(1, 10)', [31, 42]],
  ['vec3', 'vec2(1, 10) * mat3x2(1, 2, 3, 4, 5, 6)', [21, 43, 65]],
  ['mat3', 'mat3(transpose(mat2(1, 2, 3, 4)))', [1, 3, 0, 2, 4, 0, 0, 0, 1]],
  ['vec3', 'cross(vec3(1, 0, 0), vec3(0, 2, 0)).zyx + clamp(5, 0, 1)', [3, 1, 1]],
  ['bvec2', 'bvec2(float[](1, 2) == float[2](1, 2), any(lessThan(vec2(1), vec2(0))))', [1, 0]],
  ['float', 'gl_MaxLights > 4 ? float[](1, 2, 3)[1] : 0', [2]],
  ['mat2', 'inverse(mat2(2)) + outerProduct(vec2(1, 2), vec2(3, 4))', [3.5, 6, 4, 8.5]],
])('a uniform %s starts as %s', (type, value, numbers) => {
  expect(linkFragment(`uniform ${type} u = ${value}; void main() { u; }`).uniforms[0].initial).toEqual(numbers);
});

describe('linking', () => {
  const fragments = (...texts) => linkSources(...texts.map((text) => ['fragment', text]));

  it('lists the uniforms that main can reach, with structures taken apart', () => {
    const { uniforms } = fragments(
      'struct L { vec3 at; float k[2]; }; uniform L lamps[2]; uniform float idle, dead, open[]; void f();' +
        'void unused() { idle; } void main() { lamps[0]; open[1]; f(); if (false) dead; }',
      'uniform float open[]; void f() { open[4]; }',
    );
    expect(uniforms.map(({ name, type }) => `${type.name} ${name}`)).toEqual([
      'vec3 lamps[0].at',
      'float[2] lamps[0].k',
      'vec3 lamps[1].at',
      'float[2] lamps[1].k',
      'float[5] open',
    ]);
  });

  it.each([
    [['void f() {}'], "has no 'main'"],
    [['void main() {}', 'void main() {}'], 'defined in two shaders'],
    [['void f(); void main() { f(); }'], "'f' is declared but never defined"],
    [['float f(); void main() { f(); }', 'int f() { return 1; }'], 'another result type'],
    [['uniform int a = 1; void main() {}', 'uniform int a = 2;'], 'another initialiser'],
    [['uniform float a[]; void main() { a[3]; }', 'uniform float a[2];'], "index 3 of 'a' is outside float[2]"],
    [['out vec4 a; layout(location = 0) out vec4 b; void main() { a = b; }'], 'the location of another output'],
  ])('refuses %j', (texts, message) => {
    expect(() => fragments(...texts)).toThrow(message);
  });
});
