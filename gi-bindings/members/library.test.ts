import { describe, expect, it } from 'vitest';
import { graphicsLibrary } from './library.ts';

const TREE = 'AddObject DeleteObjectRange DeleteChildren ObjectCount Objects FindObjectsByIDRange';

/** Every member that the wiki's GI page names, in its tables, its text or its examples. */
const WIKI = {
  GI: {
    statics: 'Init GL_COLOR_BUFFER_BIT GL_QUADS',
    members: `glClear glGetString glGetError GL_COLOR_BUFFER_BIT Tag WorldTime WorldTimeSafe Height Width DrawScene
      InitiateRedraw WorldPerspective TextWorldPerspective MouseMode FrameLimiter AntiAliasing RenderStats RenderStats2
      LinkEvent MoveAndRotate CaptureMouse ReleaseMouse MouseCaptured RenderText PrerenderText TextWidthAndHeight
      FreeTextBuffers BufferSavePicture Texture Textures TextureCount TextureUse TextureLoadFromMemory
      TextureLoadFromFile TextureAddBlank TextureDelete TextureSavePicture ShaderCount Shader ShaderDelete ShaderAdd
      ShaderAddVariable ShaderDeleteVariable ShaderProgramCount ShaderProgram ShaderProgramAdd ShaderProgramDelete
      ShaderProgramSetVariable ShaderProgramUse ShaderProgramGetVariableID ShaderProgramGetVariableValue ${TREE}`,
    events: 'OnDraw OnResize OnNewInput',
  },
  GIModel: { statics: 'New', members: 'Type Load SimpleModel Buffer', events: '' },
  GIObject: {
    statics: '',
    members: `Model Delete ParentObject GI State Tag Name MoveRotateAndScale LinkEvent DrawObject ${TREE}`,
    events: 'OnDraw OnNewInput OnChange OnMove',
  },
  Form: { statics: '', members: 'Handle ThisForm IsFullyInitialized', events: '' },
};

const words = (text) => text.split(/\s+/).filter(Boolean);

describe.each(Object.entries(WIKI))('%s', (typeName, named) => {
  const type = graphicsLibrary.types.find(({ name }) => name === typeName);

  it.each(['statics', 'members'])('has all the %s that the wiki names, and supports them', (kind) => {
    const missing = words(named[kind]).filter((name) => {
      const member = type[kind].find(name)?.member;
      return member === undefined || member.unsupported !== undefined;
    });
    expect(missing).toEqual([]);
  });

  it('has the events that the wiki names', () => {
    expect(Object.keys(type.events ?? {})).toEqual(words(named.events));
  });
});

it('marks what we added to the render tree as ours', () => {
  const { members } = graphicsLibrary.types.find(({ name }) => name === 'GIObject');
  const documented = members.all().filter(({ member }) => member.origin !== 'ours');
  expect(documented.map(({ name }) => name).sort()).toEqual(words(WIKI.GIObject.members).sort());
});
