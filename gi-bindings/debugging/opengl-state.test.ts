import { expect, test } from 'vitest';
import { createScript } from '../../node-host/create-script.ts';
import { attachDebugger } from './attach.ts';

const TEXT = `other:=GI.Init(,,2,2); other.glLineWidth(3);
g:=GI.Init(,,4,4); g.glLoadIdentity(); g.glTranslatef(0.1,2,3);
g.glEnable(g.GL_BLEND); g.glBlendFunc(g.GL_ONE,g.GL_ONE_MINUS_SRC_ALPHA); g.glEnable(g.GL_LIGHT1);
g.glEnableClientState(g.GL_VERTEX_ARRAY); g.glLightf(g.GL_LIGHT1,g.GL_SPOT_CUTOFF,45); g.glLineWidth(1024);
g.glEnable(g.GL_TEXTURE_2D); g.glBindTexture(g.GL_TEXTURE_2D,7); g.glActiveTexture(g.GL_TEXTURE0+15); g.glLineWidth(-1);
g.glBegin(g.GL_TRIANGLE_FAN); g.glColor3f(1,0.2,0); g.glVertex2f(-9,-9); g.glVertex2f(9,-9);
g.glVertex2f(0,9); g.glEnd();
Message(g.glGetError()=g.GL_INVALID_VALUE); Message(g.glGetError());`;

const flatten = (variables, path) =>
  variables.flatMap(({ name, value, members }) => [
    [`${path}/${name}`, value],
    ...flatten(members?.() ?? [], `${path}/${name}`),
  ]);

test('shows the state of each GI inside an open block, with an unread error, and changes nothing', async () => {
  const messages = [];
  const script = createScript({ name: 'a.sf', text: TEXT }, { onMessage: (text) => messages.push(text) });
  let shown = null;
  const session = attachDebugger(script, {
    onStop() {
      const scopes = session.stack()[0].scopes();
      shown = Object.fromEntries(scopes.slice(1).flatMap(({ name, variables }) => flatten(variables(), name)));
      session.continue();
    },
  });
  session.setBreakpoints('a.sf', [{ line: 7 }]);
  await script.run();
  script.dispose();
  expect(messages).toEqual(['1', '0']);
  expect(shown).toMatchObject({
    'OpenGL/glGetError': 'GL_INVALID_VALUE',
    'OpenGL/glBegin': 'GL_TRIANGLE_FAN',
    'OpenGL/enabled': expect.stringMatching(/^GL_BLEND, .*GL_LIGHT1, .*GL_VERTEX_ARRAY$/),
    'OpenGL/GL_CURRENT_COLOR': '1, 0.2, 0, 1',
    'OpenGL/GL_MODELVIEW_MATRIX/row 1': '1, 0, 0, 0.1',
    'OpenGL/bound textures/GL_TEXTURE0': 'GL_TEXTURE_2D',
    'OpenGL/bound textures/GL_TEXTURE0/GL_TEXTURE_2D': '7',
    'OpenGL/texture/GL_ACTIVE_TEXTURE': 'GL_TEXTURE15',
    'OpenGL/colorBuffer/GL_BLEND_SRC': 'GL_ONE',
    'OpenGL/colorBuffer/GL_BLEND_DST_RGB': 'GL_ONE_MINUS_SRC_ALPHA',
    'OpenGL/depthBuffer/GL_DEPTH_WRITEMASK': 'GL_TRUE',
    'OpenGL/lighting/lights/1/GL_SPOT_CUTOFF': '45',
    'OpenGL/polygon/GL_POLYGON_MODE': 'GL_FILL, GL_FILL',
    'OpenGL/line/GL_LINE_WIDTH': '1024',
    'OpenGL/line/GL_LINE_STIPPLE_PATTERN': '65535',
    'OpenGL of other/line/GL_LINE_WIDTH': '3',
  });
});
