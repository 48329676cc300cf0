import { describe, expect, it } from 'vitest';
import { Budget } from '../../../interpreter/budget.ts';
import { nameRange } from './name-index.ts';
import { SceneObject } from './scene-object.ts';
import { countObjects, findObjects } from './search.ts';
import { addObject, cloneTree, deleteObject, descendants, moveUnder } from './structure.ts';
import { Tree } from './tree.ts';

function newScene() {
  const gi = { runtime: { budget: new Budget() }, deleted: new Tree(), work: 0 };
  gi.runtime.budget.work = (units) => {
    gi.work += units;
  };
  gi.scene = new SceneObject(undefined, gi, '');
  return gi;
}

it('finds what a plain walk finds, while the trees keep changing', () => {
  let seed = 1;
  const random = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  const { scene } = newScene();
  let objects = [scene];
  const pick = () => objects[random(2) ? random(Math.min(4, objects.length)) : random(objects.length)];
  const name = () => `N${random(random(2) ? 10 : 3000)}`;
  let found = 0;
  for (let step = 0; step < 6000; step++) {
    const [object, other, action] = [objects[random(objects.length)], pick(), random(40)];
    if (action > 3 || object === scene || descendants(object).length > 60) objects.push(addObject(other, name()));
    else if (action === 0) deleteObject(object);
    else if (action === 1) objects.push(cloneTree(object, name()));
    else if (action === 2) moveUnder(object, undefined);
    else if (other !== object && !descendants(object).includes(other)) moveUnder(object, other);
    if (action === 0) objects = objects.filter(({ deleted }) => !deleted);
    if (step % 10 > 0) continue;
    const [top, recursive, range] = [pick(), random(2) === 0, nameRange(name(), random(2) ? name() : undefined)];
    const all = recursive ? descendants(top) : (top.children?.toArray() ?? []);
    const expected = all.filter(({ key }) => key >= range.from && key <= range.to);
    const actual = findObjects(top, recursive, range);
    expect(actual.length === expected.length && actual.every((each, i) => each === expected[i])).toBe(true);
    expect([countObjects(top, recursive, range), countObjects(top, recursive, undefined)]).toEqual([
      expected.length,
      all.length,
    ]);
    found += expected.length;
  }
  expect(found).toBeGreaterThan(10_000);
});

describe.each([true, false])('recursive: %s', (recursive) => {
  it('deleting objects by name one at a time takes work in proportion to their number', () => {
    const work = (count) => {
      const gi = newScene();
      for (let i = 0; i < count; i++) addObject(addObject(gi.scene, `row ${i}`), 'cell');
      for (let i = 0; i < count; i++)
        findObjects(gi.scene, recursive, nameRange(`row ${i}`, undefined)).forEach(deleteObject);
      expect(gi.scene.tree.size).toBe(0);
      return gi.work;
    };
    expect(work(10_000) / work(1000)).toBeLessThan(11);
  });
});
