import { unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { DrawContext } from '../pipeline/draw-context.ts';
import { Feedback } from './feedback.ts';
import { Selection } from './selection.ts';

export const renderMode = unlisted((context: DrawContext, mode: number): number => {
  if (mode !== GL.RENDER && mode !== GL.SELECT && mode !== GL.FEEDBACK) return context.fail(GL.INVALID_ENUM) ?? 0;
  const collector =
    mode === GL.RENDER ? undefined : mode === GL.SELECT ? context.part(Selection) : context.part(Feedback);
  if (collector && !collector.write) return context.fail(GL.INVALID_OPERATION) ?? 0;
  context.change();
  const result = context.collector?.finish() ?? 0;
  context.renderMode = mode;
  context.collector = collector;
  return result;
}, 0);
