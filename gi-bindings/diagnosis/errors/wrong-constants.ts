// GL_INVALID_ENUM in a person's words.
import { nearest } from '../../../interpreter/tables/near-name.ts';
import { GROUPS } from '../../opengl/state/groups.ts';
import { UNIT_CAPABILITIES } from '../../opengl/state/texture-unit.ts';
import type { Call } from '../calls/call.ts';
import { constantName } from '../calls/constants.ts';
import { listOf } from '../finding.ts';

const MOST_LISTED = 8;
const TAKES_SEVERAL =
  /^GL_(AMBIENT|DIFFUSE|SPECULAR|EMISSION|POSITION|SPOT_DIRECTION|\w+_AMBIENT|AMBIENT_AND_DIFFUSE|\w+_COLOR|\w+_PLANE)$/;

function capabilities(): string[] {
  const all = [...Object.values(GROUPS).flatMap((group) => group.capabilities ?? []), ...UNIT_CAPABILITIES];
  return all.flatMap((capability) => constantName(capability) ?? []);
}

/** GL_DEPTH and GL_DEPTH_BUFFER_BIT both mean GL_DEPTH_TEST, and GL_TEXTURE means GL_TEXTURE_2D. */
function meant(given: string, choices: string[]): string | undefined {
  const stem = given.replace(/_BUFFER_BIT$|_FUNC$|_MATRIX$/, '');
  const longer = choices.filter((choice) => choice.startsWith(stem)).sort((a, b) => a.length - b.length);
  return longer.find((choice) => choice.endsWith('_2D')) ?? longer[0] ?? nearest(given, choices);
}

function suggestion(given: string, choices: string[]): string {
  const likely = meant(given, choices);
  if (likely) return ` Did you mean ${likely}?`;
  return choices.length <= MOST_LISTED
    ? ` It takes ${listOf(choices, 'or')}.`
    : ` It takes ${choices[1]}, for example.`;
}

export function explainWrongConstant(call: Call): string {
  const { name, family, args, signature } = call;
  const [{ shown: first }] = args.length > 0 ? args : [{ shown: '' }];
  if (family === 'enable' || family === 'disable' || family === 'isEnabled') {
    const likely = meant(first, capabilities());
    return `${name} does not take ${first}.${likely ? ` Did you mean ${likely}?` : ''}`;
  }
  if (/ctiveTexture$/.test(family) && args[0].value < 32) {
    return `${name} takes GL_TEXTURE0 plus the unit, and got ${first}.`;
  }
  const wrong = args.find(({ choices, shown }) => choices && !choices.includes(shown));
  const pname = call.argument('pname')?.shown;
  if (wrong?.choices) {
    const role = wrong.name === 'param' ? ` for ${pname}` : args.length > 1 ? ` as its ${wrong.name}` : '';
    return `${name} does not take ${wrong.shown}${role}.${suggestion(wrong.shown, wrong.choices)}`;
  }
  if (pname && !signature?.isVector && TAKES_SEVERAL.test(pname)) {
    return `${name} sets one number, and ${pname} has several. Give ${name}v a List.`;
  }
  const constants = args.filter(({ takesConstant, name }) => takesConstant || name === 'param');
  if (constants.length === 1) return `${name} does not take ${constants[0].shown} as its ${constants[0].name}.`;
  return `${name} does not take one of these: ${constants.map((each) => `${each.name} ${each.shown}`).join(', ')}.`;
}
