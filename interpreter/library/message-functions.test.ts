import { expect, it } from 'vitest';
import { runText } from '../test-support/run-text.ts';

it('tells the host the kind of each message', async () => {
  const kinds = [];
  const script = 'Message(1);Message(1,"I");Message(1,"i");Message(1,".");Message(1,"!");Message(1,"other")';
  await runText(script, { onMessage: (_text, kind) => kinds.push(kind) });
  expect(kinds).toEqual(['plain', 'success', 'success', 'neutral', 'warning', 'plain']);
});
