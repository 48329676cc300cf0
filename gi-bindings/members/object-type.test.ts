import { expect, it } from 'vitest';
import { describeInBothHosts } from '../test-support/both-hosts.ts';
import { pixelScene } from '../test-support/pixel-scene.ts';
import { sketch } from '../test-support/pixels.ts';

const FAMILY = `b := g.AddObject("b"); g.AddObject("A"); c := g.AddObject("c");
  b.AddObject("c"); b.AddObject("a").AddObject("B2"); c.AddObject("ёж");`;
const onDraw = (object, body, name = 'Handler') =>
  `Function ${name}(gi, self, extra) ${body} EndFunction ${object}.LinkEvent("OnDraw", "${name}");`;

describeInBothHosts('objects', (render) => {
  const messages = async (script) => (await render(pixelScene() + script)).messages;
  const row = async (script) => sketch((await render(`${pixelScene()} ${script} Frame();`)).picture)[0];

  it('AddObject keeps what it is given, and the position does not transform', async () => {
    const add = 'o := g.AddObject("Name", , 2, "tag", 1, 2, 3, 4, 5, 6); o.Model(red);';
    const script = `${add} child := o.AddObject(); child.Tag := 7; child.X := 8;
      Message(Join(List.Create(o.Name, o.State, o.Tag, o.X, o.Y, o.Z, o.SizeX, o.SizeY, o.SizeZ, child.Tag, child.X), " "));
      Message("" + (o.GI = g) + (child.ParentObject = o) + (o.ParentObject = Nothing) + (child.Name = ""));`;
    expect(await messages(script)).toEqual(['Name 2 tag 1 2 3 4 5 6 7 8', '1111']);
    expect(await row(add)).toBe('r.......');
  });

  it('draws parents before children and siblings in the order made', async () => {
    expect(await row('p := Put(g, "z", red); Put(g, "a", blue, 1); Put(p, "", green); Put(p, "", green, 1);')).toBe(
      'gb......',
    );
  });

  it('MoveRotateAndScale is absolute, keeps omitted values and nests', async () => {
    const script = `${pixelScene(4, 4)} p := Put(g, "", red, 9, 9); Put(p, "", blue, 1);
      p.MoveRotateAndScale(2, 0); p.MoveRotateAndScale(, , , , , 90); p.MoveRotateAndScale(, , , , , , 2); Frame();`;
    expect(sketch((await render(script)).picture)).toEqual(['.b..', '.b..', '.r..', '.r..']);
  });

  it('State bit 0 hides an object, its children and its OnDraw', async () => {
    const script = `p := Put(g, "", red); Put(p, "", green, 1); Put(g, "", blue, 2).State := 2; Frame(); p.State := 3;`;
    expect(await row(script + onDraw('p', 'Raise "called";'))).toBe('..b.....');
  });

  it('Model sets, reads, names and removes', async () => {
    const script = `o := g.AddObject();
      Message("" + IsEmpty(o.Model(red)) + (o.Model = red) + (o.Model(green) = red) + IsEmpty(o.Model(blue, "Hat", 1)));
      Message("" + (o.GetModel("HAT") = blue) + (o.Model() = green) + IsEmpty(o.Model) + (o.Model(0, "hat") = blue));`;
    expect(await messages(script)).toEqual(['1111', '1111']);
    expect(await row('Put(g, "", red).Model(blue, "top");')).toBe('b.......');
    expect(await row('Put(g, "", red).Model(blue, "top", 1);')).toBe('r.......');
    expect(await row('o := Put(g, "", red); Frame(); o.Model();')).toBe('........');
  });

  it('finds and counts by name, range and depth, in any letter case', async () => {
    const searches = [
      '',
      '1',
      '0, "a"',
      '1, "A"',
      '1, "b", "c"',
      '1, , "b"',
      '1, "ЁЖ"',
      '1, "z", "a"',
      '0, "c", Nothing',
    ];
    const script = searches
      .map((args) => `Message(Names(g.Objects(${args})) + "/" + g.ObjectCount(${args}));`)
      .join('');
    expect(
      await messages(
        `${FAMILY} ${script} Message(Names(b.FindObjectsByIDRange(1, "a", "bz")) + "/" + b.ObjectCount());`,
      ),
    ).toEqual(['b A c/3', 'b c a B2 A c ёж/7', 'A/1', 'a A/2', 'b c B2 c/4', 'b a A/3', 'ёж/1', '/0', 'c/1', 'a B2/2']);
  });

  it.each([
    ['g.DeleteObjectRange(0, "c");', 'b c a B2 A'],
    ['g.DeleteObjectRange(1, "a", "b");', 'c ёж'],
    ['b.DeleteObjectRange(1, "B2");', 'b c a A c ёж'],
    ['g.DeleteObjectRange();', ''],
    ['b.DeleteChildren();', 'b A c ёж'],
    ['g.DeleteChildren();', ''],
    ['b.Delete(); b.Delete();', 'A c ёж'],
  ])('%s', async (deletion, left) => {
    expect(await messages(`${FAMILY} ${deletion} Message(Names(g.Objects(1)));`)).toEqual([left]);
  });

  it('a deleted object keeps its GI, and is not drawn', async () => {
    const script = 'p := Put(g, "", red); c := Put(p, "", green, 1); Frame(); p.Delete();';
    expect(await messages(`${script} Message("" + (c.GI = g) + c.Deleted + IsEmpty(c.ParentObject));`)).toEqual([
      '111',
    ]);
    expect(await row(script + onDraw('g', 'p.DrawObject();'))).toBe('........');
    await expect(messages(`${script} p.AddObject();`)).rejects.toThrow(/has been deleted/);
  });

  it("OnDraw runs under the object's transform, and the models wait for DrawObject", async () => {
    const tree = 'p := Put(g, "", red, 2); Put(p, "", green, 1); Put(g, "", blue);';
    expect(await row(tree + onDraw('p', 'gi.glColor3f(1, 1, 0); gi.glRectf(3, 0, 4, 1); gi.glScalef(9, 9, 9);'))).toBe(
      'b..g.y..',
    );
    expect(await row(tree + onDraw('p', 'self.DrawObject(); gi.glTranslatef(3, 0, 0); self.DrawObject();'))).toBe(
      'b.rg.rg.',
    );
    expect(await row(`${tree} p.Model(blue, "far", 1); ${onDraw('p', 'Sleep(1); self.DrawObject("far");')}`)).toBe(
      'b.bg....',
    );
  });

  it('a direct DrawObject replaces the automatic drawing for that frame only', async () => {
    const script = `p := Put(g, "", 0, 1); c := Put(p, "", red, 1); Put(c, "", green, 1);
      ${onDraw('g', 'gi.glTranslatef(3, 0, 0); c.DrawObject(); gi.glTranslatef(-3, 0, 0);')}`;
    expect(await row(`${script} Frame();`)).toBe('.....rg.');
    expect(await row(`${script} Frame(); g.LinkEvent("OnDraw");`)).toBe('..rg....');
  });

  it('DrawObject draws a hidden object, at the object whose handler calls it', async () => {
    const script = `stamp := Put(g, "", red, 1); stamp.State := 1; o := Put(g, "", 0, 4);`;
    expect(await row(script + onDraw('o', 'stamp.DrawObject();'))).toBe('.....r..');
    await expect(messages(`${script} stamp.DrawObject("hat");`)).rejects.toThrow(/no model named "hat"/);
  });

  it('DrawObject applies a shared parent once', async () => {
    const script = 'p := Put(g, "", 0, 2); a := Put(p, "", 0); b := Put(p, "", red, 1);';
    expect(await row(script + onDraw('a', 'b.DrawObject();'))).toBe('...r....');
  });

  it('changes made during a frame count in that frame', async () => {
    const script = `a := Put(g, "", 0); b := Put(g, "", red, 1); c := Put(g, "", green, 2); d := Put(g, "", red, 3);`;
    const body = 'self.Delete(); b.Delete(); d.State := 1; c.MoveRotateAndScale(5); Put(gi, "", blue, 7);';
    expect(await row(script + onDraw('a', body))).toBe('.....g.b');
  });

  it('calls a handler that moves its object to the end only once', async () => {
    const script = `o := g.AddObject(); ${onDraw('o', 'Message("drawn"); self.SetParent(gi);')} Frame(); Frame();`;
    expect(await messages(script)).toEqual(['drawn', 'drawn']);
  });

  it('draws on after a handler has failed', async () => {
    const script = `p := Put(g, "", red, 1); c := Put(p, "", green, 1); ${onDraw('c', 'Raise "no";')}
      Try Frame(); Except c.LinkEvent("OnDraw"); EndTry;`;
    expect(await row(script)).toBe('.rg.....');
  });

  it('OnMove and OnChange follow real changes, and do not nest', async () => {
    const script = `o := g.AddObject("o");
      Function Tell(gi, object, what) Message(what + " " + object.Name + (gi = g)); object.MoveRotateAndScale(0); EndFunction
      o.LinkEvent("OnMove", "Tell", 0, "move"); o.LinkEvent("OnChange", "Tell", 0, "change");
      o.MoveRotateAndScale(0); o.State := 0; o.Model(0); Message("quiet");
      o.MoveRotateAndScale(1); o.State := 4; o.Model(red); Message(o.Model(green) = red);`;
    expect(await messages(script)).toEqual(['quiet', 'move o1', 'change o1', 'change o1', 'change o1', '1']);
  });

  it("an object's OnNewInput gets the window's input after the GI's", async () => {
    const script = `${pixelScene()} Function Own(gi, object, extra, type, key) Message(object.Name + extra + type + key); EndFunction
      Function Whole() Message("gi"); b.Delete(); EndFunction g.LinkEvent("OnNewInput", "Whole");
      g.AddObject("a").LinkEvent("OnNewInput", "Own", 0, ":"); b := g.AddObject("b"); b.LinkEvent("OnNewInput", "Own"); Frame();`;
    const input = [{ frame: 1, type: 'keydown', code: 'KeyA' }];
    expect((await render(script, { input })).messages).toEqual(['gi', 'a:1165']);
  });

  it('fields and methods are inherited from the class object until they are assigned', async () => {
    const script = `base := g.AddObject("Base", , 1); base.Speed := 2; base.AddMethod("Far", "Distance");
      Function Distance(self, time = 1) Exit self.Speed * time; EndFunction
      a := g.AddObject("a", "BASE"); b := g.AddObject("b", a); a.speed := a.SPEED + 1;
      Message(Join(List.Create(base.Far(10), a.Far(10), b.Far, b.ClassObject = a, b.HasMember("far"), b.HasMember("x1")), " "));`;
    expect(await messages(script)).toEqual(['20 30 3 1 1 0']);
    await expect(messages(`${script} Message(b.Sped);`)).rejects.toThrow(/no member Sped. Did you mean speed\?/);
    await expect(messages(`${script} b.Speed();`)).rejects.toThrow(/is a field/);
    await expect(messages(`${script} b.AddMethod("Delete", "Distance");`)).rejects.toThrow(/built-in member/);
    await expect(messages('g.AddObject("", "None");')).rejects.toThrow(/no object named "None"/);
  });

  it('Clone copies a subtree, apart from the scene unless it is given a parent', async () => {
    const script = 'p := Put(g, "p", red, 1); Put(p, "c", green, 1); p.Size := 1;';
    expect(await row(`${script} p.Clone().MoveRotateAndScale(4);`)).toBe('.rg.....');
    expect(await row(`${script} p.Clone(g).MoveRotateAndScale(4);`)).toBe('.rg.rg..');
    const fields = `q := p.Clone(p, "q"); q.Size := q.Size + 1; Message(Names(g.Objects(1)) + " " + p.Size + q.Size + q.Root.Name);`;
    expect(await messages(script + fields)).toEqual(['p c q c 12p']);
  });

  it('SetParent keeps the world transform, or the local one', async () => {
    const script = 'p := Put(g, "", 0, 4); p.MoveRotateAndScale(, , , , , , 2); o := Put(g, "", red, 1); Frame();';
    expect(await row(`${script} o.SetParent(p);`)).toBe('.r......');
    expect(await row(`${script} o.SetParent(p, 0);`)).toBe('......rr');
    expect(await row(`${script} o.SetParent(p, 0); Frame(); o.SetParent(g); p.Delete();`)).toBe('......rr');
    expect(await row(`${script} o.SetParent(Nothing);`)).toBe('........');
    await expect(messages(`${script} o.SetParent(p); p.SetParent(o);`)).rejects.toThrow(/under itself/);
    await expect(messages(`${script} o.SetParent(GI.Init(, , 1, 1));`)).rejects.toThrow(/another GI/);
    await expect(messages(`${script} p.MoveRotateAndScale(, , , , , , 0); o.SetParent(p);`)).rejects.toThrow(
      /scaled to 0/,
    );
  });

  it('reads and sets local and world transforms', async () => {
    const script = `p := g.AddObject(); p.MoveRotateAndScale(1, 0, 0, 0, 0, 90, 2, 2, 2); o := Put(p, "", 0, 3);
      Function Say(values) Message(Join(values, " ")); EndFunction
      Say(o.LocalTransform); Say(o.WorldTransform); Message(o.WorldTransform.GetByName("angleZ"));
      o.MoveRotateAndScaleInWorld(5, , , , , 0); Say(o.LocalTransform);
      o.WorldTransform := List.Create(1, 2, 0, 0, 0, 90, 2, 2, 2); Say(o.LocalMatrix);
      o.LocalTransform := List.Create(0, 0, 7, 0, 0, 0, 1, 1, 1); Message(o.WorldMatrix[15]);
      o.WorldMatrix := p.LocalMatrix; Say(o.LocalTransform);
      o.LocalMatrix := p.WorldMatrix; Say(o.LocalTransform);`;
    expect(await messages(script)).toEqual([
      '3 0 0 0 0 0 1 1 1',
      '1 6 0 0 0 90 2 2 2',
      '90',
      '3 -2 0 0 0 -90 1 1 1',
      '1 0 0 0 0 1 0 0 0 0 1 0 1 0 0 1',
      '14',
      '0 0 0 0 0 0 1 1 1',
      '1 0 0 0 0 90 2 2 2',
    ]);
  });

  it('raises when a world transform overflows', async () => {
    const script =
      'p := g.AddObject(); p.MoveRotateAndScale(, , , , , , 1e300); Message(Put(p, "", 0, 1e300).WorldMatrix);';
    await expect(messages(script)).rejects.toThrow(/too large to compute/);
  });

  it('Traverse visits parents first, and 0 skips the children', async () => {
    const script = `${FAMILY} Function Visit(object, seen) seen.Add(object); Exit object.Name <> "a"; EndFunction
      all := List.Create(); g.Traverse("Visit", all); part := List.Create(); c.Traverse("Visit", part);
      Message(Names(all)); Message(Names(part));`;
    expect(await messages(script)).toEqual(['b c a A c ёж', 'c ёж']);
  });

  it('a separate tree is drawn only in a pass of its own', async () => {
    const script = 'tree := g.AddTree("pass"); leaf := Put(tree, "", green, 1); Put(g, "", red);';
    expect(await row(script)).toBe('r.......');
    expect(
      await row(
        script + onDraw('g', 'tree.DrawObject(); gi.DrawScene(); gi.glTranslatef(3, 0, 0); tree.DrawObject();'),
      ),
    ).toBe('rg..g...');
    expect(await messages(`${script} Message("" + g.ObjectCount(1) + leaf.Root.Name);`)).toEqual(['1pass']);
  });

  it('a tree 100,000 deep is drawn, searched, copied and deleted', async () => {
    const script = `top := g.AddObject(); o := top;
      For i := 1 To 100000 Do o := o.AddObject("link"); o.MoveRotateAndScale(0.00005); EndDo;
      o.Model(red); Message(top.Clone().ObjectCount(1, "link")); Message(Round(o.WorldTransform[1], 6));
      Frame(); top.Delete(); Message(g.ObjectCount(1));`;
    const result = await render(pixelScene() + script);
    expect(result.messages).toEqual(['100000', '5', '0']);
    expect(sketch(result.picture)).toEqual(['.....r..']);
  });

  it('charges objects to the memory limit, and not those that are gone', async () => {
    const limits = { memory: 3_000_000 };
    await expect(render(`${pixelScene()} While 1 Do g.AddObject(); EndDo;`, { limits })).rejects.toThrow(
      /limit memory/,
    );
    const churn = 'For i := 1 To 20000 Do g.AddObject().Delete(); EndDo; Message("done");';
    expect((await render(pixelScene() + churn, { limits })).messages).toEqual(['done']);
  });
});
