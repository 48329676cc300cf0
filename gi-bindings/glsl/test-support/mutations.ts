// Seeded near-misses of real shaders, which reach far more of the translator than random text does.
import fc from 'fast-check';
import type { Source } from './translate.ts';

const SEEDS: Source[] = [
  [
    'vertex',
    `#version 120
    #define MIX(a, b) mix(a, b, 0.5)
    #if defined(MIX) && __VERSION__ > 110
    const int N = 2 * 1;
    #else
    const int N = 3;
    #endif
    struct Lamp { vec3 at; float power[N]; };
    uniform Lamp lamps[2]; uniform mat3x2 bend = mat3x2(1); attribute vec3 lean; varying vec2 uv[];
    float scale = lamps[0].power[1] * 2;
    void split(in float x, out int whole, inout vec2 rest) { whole = int(x); rest.x += whole; }
    Lamp pick(bool first) { return first ? lamps[0] : lamps[1]; }
    void main() {
      float w; vec2 r = bend * lean; split(scale, w, r);
      for (int i = 0; i < N; ++i) { if (w > i) continue; r *= pick(i == 0).power[i]; }
      uv[1] = MIX(r.yx, gl_MultiTexCoord0.st); gl_FrontColor = gl_LightSource[1].diffuse * w;
      gl_Position = ftransform();
    }`,
  ],
  [
    'fragment',
    `uniform sampler2D maps[2]; uniform sampler1D ramp; uniform ivec2 k; uniform bool on;
    const vec2 TAPS[] = vec2[](vec2(-1, 0), vec2(1.0f, 0));
    vec4 tap(sampler2D map, vec2 at) { return texture2D(map, at, 1); }
    void nothing() { return; }
    void main() {
      vec4 sum = vec4(0); int i = 0; mat2 m = mat2(k, 1, 2);
      do { sum += tap(maps[i], gl_TexCoord[0].xy + m * TAPS[i]) / TAPS.length(); } while (++i < 2 && on);
      on ? nothing() : nothing();
      while (bool more = sum.a > 1) { sum.a--; if (!more) break; else discard; }
      gl_FragColor = (i = -k[1], sum * texture1DProj(ramp, sum.xy));
    }`,
  ],
  [
    'fragment',
    `#version 330 core
    uniform uint bits; uniform sampler2D map; uniform sampler2DShadow depth; layout(location = 0) out vec3 colour;
    void main() {
      uvec2 n = uvec2(bits) >> 2 & 3u; colour = texelFetch(map, textureSize(map, 0) / 2, 0).rgb;
      switch (int(n.x) % 4) { case 0: colour.r = texture(depth, colour); break; default: n ^= ~bits; }
      colour += textureOffset(map, gl_FragCoord.xy, ivec2(1, -1)).xyz * float(n.y) * inverse(mat3(2))[1];
    }`,
  ],
];

const cut = (text: string): string[] => text.match(/\n|[\w.]+|[-+*/<>=!&|^]+|\S/g) ?? [];
const WORDS = [...new Set(SEEDS.flatMap(([, text]) => cut(text))), '##', '0', '1e99', '-1', '99999', '/*', 'я'];
const edit = fc.record({
  at: fc.nat(),
  remove: fc.nat(2),
  insert: fc.array(fc.constantFrom(...WORDS), { maxLength: 2 }),
});
const swap = fc.record({ at: fc.nat(), remove: fc.constant(1), insert: fc.tuple(fc.constantFrom(...WORDS)) });

export const mutatedShader: fc.Arbitrary<Source> = fc
  .tuple(fc.constantFrom(...SEEDS), fc.array(fc.oneof(edit, swap), { maxLength: 2 }))
  .map(([[stage, text], edits]) => {
    const words = cut(text);
    for (const { at, remove, insert } of edits) words.splice(at % words.length, remove, ...insert);
    return [
      stage,
      words
        .join(' ')
        .replace('MIX (', 'MIX(')
        .replace(/\. (?=\w)/g, '.'),
    ];
  });
