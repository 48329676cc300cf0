import { setting } from '../command.ts';
import { GROUPS } from '../state/groups.ts';
import { parametersOf, setParameter } from '../state/parameters.ts';

const FOG_PARAMETERS = parametersOf(GROUPS.fog.pieces);

export const fog = setting((context, name: number, values: ArrayLike<number>) =>
  setParameter(context, context.state.fog, FOG_PARAMETERS, name, values),
);
