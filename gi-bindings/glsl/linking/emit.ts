import { literal } from '../folding/literal.ts';
import type { Variable } from '../shader.ts';
import { declare, declareStruct } from '../types.ts';
import { readAttribute } from './attributes.ts';
import { colourOutputs, drawnOutputs, type LinkedProgram } from './link.ts';
import { lookupFunctions, type Sampling } from './samplers.ts';
import type { LinkedStage, Piece } from './stage.ts';

/**
 * A stage as GLSL ES 3.00 that defines `void sf_main()`, for the OpenGL layer to wrap. `#line` gives the author's
 * lines, with the shader's place in the program, counted from 1, as the source number.
 */
export function emit(program: LinkedProgram, stage: LinkedStage, sampling: (slot: number) => Sampling): string {
  const variables = stage.inUse();
  const own = variables.filter(({ builtIn }) => !builtIn);
  const placed = ({ code, shader }: Piece): string => `#line 1 ${shader + 1}${code}\n#line 1 0`;
  const invariant = stage.stage === 'vertex' && stage.globals.get('gl_Position')?.invariant;
  // The wrapper may run the stage twice, so every global gets its first value here.
  const firstValues = own.flatMap((variable) => {
    if (variable.storage === 'global' && variable.value)
      return `${variable.code} = ${literal(variable.type, variable.value)};`;
    return variable.storage === 'in' && stage.stage === 'vertex' ? readAttribute(variable) : [];
  });
  const [colour] = stage.stage === 'fragment' ? colourOutputs(stage) : [];
  const redirected = colour && colour.name !== 'gl_FragColor';
  return [
    ...(invariant ? ['invariant gl_Position;'] : []),
    ...[...stage.structs.values()].map(declareStruct),
    ...own.map((variable) => declareGlobal(program, stage, variable)),
    ...(colour?.name === 'gl_FragData' ? [`${declare(colour.type, colour.code)};`] : []),
    ...lookupFunctions(program, stage, sampling),
    ...stage.functions.map(({ code, shader }) => placed({ code: `\n${code}`, shader })),
    ...(redirected ? [colourChooser(stage)] : []),
    'void sf_main() {',
    ...firstValues,
    ...stage.starts.map(placed),
    `${stage.main.code}();`,
    ...(redirected ? ['sf_FragColor = sf_colorFor(0);'] : []),
    '}\n',
  ].join('\n');
}

function declareGlobal(program: LinkedProgram, { stage }: LinkedStage, variable: Variable): string {
  const { code, type, storage, value, flat, centroid, invariant } = variable;
  const declared = declare(type, code);
  if (storage === 'const') return `const ${declared} = ${literal(type, value as number[])};`;
  if (storage === 'uniform') {
    const first = program.samplers.findIndex(({ uniform }) => program.uniforms[uniform].code === code);
    if (first < 0) return `uniform ${declared};`;
    const slots = Array.from({ length: type.size }, (_, i) => first + i).join(', ');
    return `const ${declared} = ${type.code}(${slots});`;
  }
  if (!program.varyings.has(code)) return `${declared};`;
  return `${invariant && stage === 'vertex' ? 'invariant ' : ''}${flat ? 'flat ' : ''}${centroid ? 'centroid ' : ''}${storage} ${declared};`;
}

function colourChooser(stage: LinkedStage): string {
  const branches = drawnOutputs(stage).map(({ code, rows, location }) => {
    const channels = [code, ...['0.0', '0.0', '0.0', '1.0'].slice(rows)];
    return `if (index == ${location}) return vec4(${channels.join(', ')});`;
  });
  return `vec4 sf_colorFor(int index) { ${branches.join(' ')} return vec4(0.0); }`;
}
