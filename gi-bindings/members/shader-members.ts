import { ScriptError } from '../../interpreter/errors.ts';
import { positionOf } from '../../interpreter/library/position.ts';
import { ScriptText } from '../../interpreter/library/text-object.ts';
import { type Members, method } from '../../interpreter/tables/member.ts';
import { any, int, mode, param, rest, text } from '../../interpreter/tables/params.ts';
import type { Value } from '../../interpreter/values/value.ts';
import { LIMITS } from '../glsl/limits.ts';
import { basicType, VOID } from '../glsl/types.ts';
import * as GL from '../opengl/constants.generated.ts';
import { deleteProgram, deleteShader } from '../opengl/shaders/commands.ts';
import { type Gi, giLock } from '../scene/gi.ts';
import { Shaders } from '../scene/shaders.ts';
import { withTranslator } from './shader-loading.ts';
import { flatNumbers, getVariable, setVariable } from './shader-values.ts';

const documented = { origin: 'documented', guard: giLock } as const;

const stage = mode('type', {
  0: 'vertex',
  1: 'fragment',
  [GL.VERTEX_SHADER]: 'GL_VERTEX_SHADER',
  [GL.FRAGMENT_SHADER]: 'GL_FRAGMENT_SHADER',
});

const source = param('source', 'a string or a Text', (value) =>
  value instanceof ScriptText ? value.toText() : typeof value === 'string' ? value : undefined,
);

const variableType = param('type', 'the name of a GLSL type, such as float, vec3, mat4 or sampler2D', (value) => {
  const type = typeof value === 'string' ? basicType(value.replace(/\[\d*\]$/, '').trim()) : undefined;
  return type === VOID ? undefined : type;
});

/** The GI's shaders, for a member that makes or deletes one. */
function editing(gi: Gi): Shaders {
  gi.requireClosedBlock('Making or deleting a shader');
  return gi.part(Shaders);
}

function nameAt(objects: { name: number }[], index: number, list: string): number {
  return objects[positionOf(index, objects.length, list)].name;
}

export const shaderMembers: Members<Gi> = {
  ShaderCount: method({
    ...documented,
    doc: 'How many shaders ShaderAdd has made, less those deleted.',
    params: [],
    run: (gi) => gi.part(Shaders).liveShaders.length,
  }),
  Shader: method({
    ...documented,
    doc: 'The number of the shader at an index, counted from 1.',
    params: [int('index')],
    run: (gi, index) => nameAt(gi.part(Shaders).liveShaders, index, 'shader list'),
  }),
  ShaderAdd: method({
    ...documented,
    doc: 'Compiles a vertex (0) or fragment (1) shader and gives its number. An error raises with the faulty line.',
    params: [stage, source],
    run: withTranslator((gi: Gi, type: number, code: string) =>
      editing(gi).addShader(type === 0 || type === GL.VERTEX_SHADER ? 'vertex' : 'fragment', code),
    ),
  }),
  ShaderDelete: method({
    ...documented,
    doc: 'Deletes a shader, also one made by glCreateShader. Programs that hold it go on working.',
    params: [int('shader')],
    run: (gi, shader) => deleteShader(gi.context, editing(gi).shader(shader).name),
  }),
  ShaderAddVariable: method({
    ...documented,
    doc: 'Names a uniform of a shader and its GLSL type. The text need not have it.',
    params: [int('shader'), text('name'), variableType],
    run: (gi, shader, name, type) => {
      const shaders = gi.part(Shaders);
      const variables = shaders.variablesOf(shaders.shader(shader));
      if (name.length > LIMITS.nameLength) {
        throw new ScriptError('argument', `The name of a variable has at most ${LIMITS.nameLength} characters.`);
      }
      gi.runtime.budget.check('glResources', variables.size + 1);
      variables.set(name, type);
    },
  }),
  ShaderDeleteVariable: method({
    ...documented,
    doc: 'Undoes ShaderAddVariable.',
    params: [int('shader'), text('name')],
    run: (gi, shader, name) => {
      const shaders = gi.part(Shaders);
      shaders.variablesOf(shaders.shader(shader)).delete(name);
    },
  }),
  ShaderProgramCount: method({
    ...documented,
    doc: 'How many programs ShaderProgramAdd has made, less those deleted.',
    params: [],
    run: (gi) => gi.part(Shaders).livePrograms.length,
  }),
  ShaderProgram: method({
    ...documented,
    doc: 'The number of the program at an index, counted from 1.',
    params: [int('index')],
    run: (gi, index) => nameAt(gi.part(Shaders).livePrograms, index, 'program list'),
  }),
  ShaderProgramAdd: method({
    ...documented,
    doc: 'Links shaders, given as numbers or Lists of them, and gives the program. A missing stage is fixed function.',
    params: [rest(any('shaders'))],
    run: withTranslator((gi: Gi, shaders: Value[]) => editing(gi).addProgram(flatNumbers(shaders, 'Shader'))),
  }),
  ShaderProgramDelete: method({
    ...documented,
    doc: 'Deletes a program. One that is in use draws until another is chosen.',
    params: [int('program')],
    run: (gi, program) => deleteProgram(gi.context, editing(gi).program(program).name),
  }),
  ShaderProgramUse: method({
    ...documented,
    doc: 'Draws with a program from now on, or with the fixed function for 0.',
    params: [int('program', 0)],
    run: (gi, program) => {
      gi.requireClosedBlock('ShaderProgramUse');
      gi.part(Shaders).use(program);
    },
  }),
  ShaderProgramSetVariable: method({
    ...documented,
    doc: 'Sets a uniform, or `count` elements of an array, from numbers, a List or a Buffer. An absent one is skipped.',
    params: [int('program'), text('name'), int('count', 1), rest(any('values'))],
    run: setVariable,
  }),
  ShaderProgramGetVariableID: method({
    ...documented,
    doc: 'The location of a uniform, for glUniform and for models, or -1 when it is absent or optimised away.',
    params: [int('program'), text('name')],
    run: (gi, program, name) => gi.part(Shaders).executable(program).locate(name),
  }),
  ShaderProgramGetVariableValue: method({
    ...documented,
    doc: 'The value of a uniform, or of `count` elements of an array, as a Buffer of 4-byte floats or integers.',
    params: [int('program'), text('name'), int('count', 1)],
    returns: 'Buffer',
    run: getVariable,
  }),
};
