import { describe, expect, it } from 'vitest';
import { check, method, objectType, override, params, property } from '../../index.ts';
import { runScript } from '../../node-host/create-script.ts';

const ours = { doc: '', origin: 'ours' };
const adding = (name, members, statics?) => objectType({ ...ours, name, members, statics });
const constantly = (value) => method({ ...ours, params: [], run: () => value });

async function messagesOf(text, options) {
  expect(check(text, options)).toEqual([]);
  return (await runScript(text, options)).messages;
}

it('adds members to built-in types, which keep their own', async () => {
  const captions = new Map();
  const Caption = property({
    ...ours,
    accepts: params.text('caption'),
    get: (element) => captions.get(element.name),
    set: (element, text) => void captions.set(element.name, text),
  });
  const Last = method({ ...ours, params: [], run: (list) => list.at(list.size - 1) });
  const types = [adding('list', { Last }, { Kind: constantly('L') }), adding('FormElement', { Caption })];
  const more = [adding('GI', { Vendor: constantly('V') }), adding('Form', { Show: constantly('S') })];
  const text = `l:=List.Create(1); l.Add(7); Form.Title.Caption:="T"; g:=GI.Init(,,4,4);
    Message(List.Kind()+l.Last()+l[1]+Form.Title.Caption+Form.Title.Name+Form.Show()+g.Vendor()+g.Width);`;
  expect(await messagesOf(text, { libraries: [{ types }, { types: more }] })).toEqual(['L71TTitleSV4']);
});

describe('an override calls the original', () => {
  it('to add a mode that it refuses, and keeps its checks', async () => {
    const run = (original, _list, descending, mode) => original(descending, mode === 2 ? 1 : mode);
    const libraries = [{ types: [adding('List', { SortByNames: override({ ...ours, run }) })] }];
    const text = 'l:=List.Create(); l.Add(1,"b"); l.Add(2,"a"); l.SortByNames(,2); Message(l[1]);';
    expect(await messagesOf(text, { libraries })).toEqual(['2']);
    await expect(runScript('List.Create().SortByNames(0,3);', { libraries })).rejects.toThrow(
      /"method" must be one of 1/,
    );
  });

  it('that blocks, takes a function of the script, or writes to its arguments', async () => {
    const same = override({ ...ours, run: (original, _self, ...args) => original(...args) });
    const types = [adding('List', { SortBy: same }), adding('GI', { glGetIntegerv: same, Width: same })];
    const text = `Function Down(a,b) Exit b-a; EndFunction l:=List.Create(1,2); l.SortBy("Down");
      g:=GI.Init(,,4,4); g.glGetIntegerv(g.GL_MATRIX_MODE,m); Message(""+l[1]+(m=g.GL_MODELVIEW)+g.Width);`;
    expect(await messagesOf(text, { libraries: [{ types }] })).toEqual(['214']);
  });

  it("from a plain function, and a script's own override reaches that one", async () => {
    const functions = {
      UpperCase(text) {
        return `${this.original(text)}!`;
      },
      FileExists(path) {
        return this.original(`${path}.txt`);
      },
    };
    const text =
      'Function UpperCase(s) Exit Builtin.UpperCase(s+"b"); EndFunction Message(UpperCase("a")+FileExists("x"));';
    expect(await messagesOf(text, { functions, files: { 'x.txt': 'x' } })).toEqual(['AB!1']);
  });
});
