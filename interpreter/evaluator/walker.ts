import { ScriptBuffer } from '../library/buffer.ts';
import { List } from '../library/list.ts';
import type { Value } from '../values/value.ts';
import type { GlobalUse, MemberUse } from './forms/builtin-calls.ts';
import type { ScriptCall } from './forms/script-calls.ts';
import type { Frame } from './frame.ts';
import type { Machine } from './machine.ts';
import type { Kinds, Node } from './node.ts';

/** It may be any value, but these are the ones that the walker looks for. Testing `constructor` is the quickest way. */
type Container = List | ScriptBuffer | null | undefined;

const POWERS_OF_TWO = Float64Array.from({ length: 53 }, (_, exponent) => 2 ** exponent);

/**
 * Follows the nodes from `first`, into calls and back, until the fuel is spent or the thread has to wait. Each case is
 * a short cut for the common values. Anything but a plain number reads as NaN and fails the case's tests, which leaves
 * the node to its form.
 *
 * The cases are literals and do their own arithmetic. Only so does the engine make the switch a jump table and keep
 * numbers unboxed.
 */
export function walk(machine: Machine, first: Node): void {
  let node = first;
  let { frame } = machine;
  for (;;) {
    const a = node.left.number;
    const b = node.right.number;
    let result = Number.NaN;
    switch (node.kind) {
      case 0 satisfies Kinds['+']:
        result = a + b;
        break;
      case 1 satisfies Kinds['-']:
        result = a - b;
        break;
      case 2 satisfies Kinds['*']:
        result = a * b;
        break;
      case 3 satisfies Kinds['/']:
        result = a / b;
        break;
      case 4 satisfies Kinds['div']:
        // Below 2^52, dividing as reals cannot round across a whole number.
        if (Math.abs(a) < 2 ** 52 && Math.abs(b) < 2 ** 52) result = Math.trunc(Math.trunc(a) / Math.trunc(b));
        break;
      case 5 satisfies Kinds['mod']:
        if (Math.abs(a) < 2 ** 52 && Math.trunc(a) === a && Math.trunc(b) === b) result = a - Math.trunc(a / b) * b;
        break;
      case 6 satisfies Kinds['and']:
      case 7 satisfies Kinds['or']:
      case 8 satisfies Kinds['xor']: {
        if (!(Math.abs(a) < 2 ** 52 && Math.abs(b) < 2 ** 52)) break;
        const isAnd = node.kind === (6 satisfies Kinds['and']);
        const isOr = node.kind === (7 satisfies Kinds['or']);
        const low = isAnd ? a & b : isOr ? a | b : a ^ b;
        if (Math.abs(a) < 2 ** 31 && Math.abs(b) < 2 ** 31) {
          result = low;
          break;
        }
        const highA = Math.floor(Math.trunc(a) * 2 ** -32);
        const highB = Math.floor(Math.trunc(b) * 2 ** -32);
        result = (isAnd ? highA & highB : isOr ? highA | highB : highA ^ highB) * 2 ** 32 + (low >>> 0);
        break;
      }
      case 9 satisfies Kinds['shl']:
        if (b >= 0 && b < 53) result = Math.trunc(a) * POWERS_OF_TWO[b | 0];
        break;
      case 10 satisfies Kinds['shr']:
        if (b >= 0 && b < 53 && a >= 0 && a < 2 ** 53) result = Math.floor(a / POWERS_OF_TWO[b | 0]);
        break;
      case 11 satisfies Kinds['=']:
        if (a === b) {
          node.value.number = 1;
          node = node.next;
        } else if (a < b || a > b) {
          node.value.number = 0;
          node = node.otherwise;
        } else break;
        continue;
      case 12 satisfies Kinds['<>']:
        if (a === b) {
          node.value.number = 0;
          node = node.otherwise;
        } else if (a < b || a > b) {
          node.value.number = 1;
          node = node.next;
        } else break;
        continue;
      case 13 satisfies Kinds['<']:
        if (a < b) {
          node.value.number = 1;
          node = node.next;
        } else if (a >= b) {
          node.value.number = 0;
          node = node.otherwise;
        } else break;
        continue;
      case 14 satisfies Kinds['<=']:
        if (a <= b) {
          node.value.number = 1;
          node = node.next;
        } else if (a > b) {
          node.value.number = 0;
          node = node.otherwise;
        } else break;
        continue;
      case 15 satisfies Kinds['>']:
        if (a > b) {
          node.value.number = 1;
          node = node.next;
        } else if (a <= b) {
          node.value.number = 0;
          node = node.otherwise;
        } else break;
        continue;
      case 16 satisfies Kinds['>=']:
        if (a >= b) {
          node.value.number = 1;
          node = node.next;
        } else if (a < b) {
          node.value.number = 0;
          node = node.otherwise;
        } else break;
        continue;
      case 17 satisfies Kinds['copy']:
        if (Number.isNaN(a)) {
          if (node.left.other === undefined) break;
          node.value.other = node.left.other;
        }
        node.value.number = a;
        node = node.next;
        continue;
      case 18 satisfies Kinds['readElement']: {
        const container = Number.isNaN(a) ? (node.left.other as Container) : null;
        if (container?.constructor === List) {
          if (!(b >= 1 && b <= container.flat.length)) break;
          const entry = container.flat[(b | 0) - 1];
          if (typeof entry === 'number') {
            node.value.number = entry;
          } else {
            node.value.number = Number.NaN;
            node.value.other = entry;
          }
          node = node.next;
          continue;
        }
        if (container?.constructor === ScriptBuffer && b >= 0 && b < container.size) result = container.storage[b | 0];
        break;
      }
      case 19 satisfies Kinds['writeElement']: {
        const container = Number.isNaN(a) ? (node.left.other as Container) : null;
        const { number, other } = node.value;
        if (container?.constructor === List) {
          if (!(b >= 1 && b <= container.flat.length)) break;
          if (!Number.isNaN(number)) container.flat[(b | 0) - 1] = number;
          else if (other !== undefined) container.flat[(b | 0) - 1] = other as Value;
          else break;
        } else if (
          container?.constructor === ScriptBuffer &&
          b >= 0 &&
          b < container.size &&
          Math.abs(number) < 2 ** 53
        ) {
          container.storage[b | 0] = number;
          container.version++;
        } else break;
        node = node.next;
        continue;
      }
      case 20 satisfies Kinds['turn']:
        if (machine.fuel <= 1) break;
        machine.fuel--;
        node = node.next;
        continue;
      case 21 satisfies Kinds['startCounting']:
        if (!(a <= b && a >= -Number.MAX_SAFE_INTEGER && b <= Number.MAX_SAFE_INTEGER)) break;
        node.value.number = a;
        node = node.next;
        continue;
      case 22 satisfies Kinds['count']: {
        const counter = node.value.number + b;
        if (b > 0 ? counter > a : counter < a) {
          node = node.otherwise;
          continue;
        }
        if (Number.isNaN(counter) || machine.fuel <= 1) break;
        machine.fuel--;
        node.value.number = counter;
        node = node.next;
        continue;
      }
      case 23 satisfies Kinds['call']:
        frame.node = node;
        frame = (node.form as ScriptCall).enter(frame, machine);
        machine.frame = frame;
        node = frame.routine.root;
        if (--machine.fuel <= 0) {
          frame.node = node;
          return;
        }
        node = node.next;
        continue;
      case 24 satisfies Kinds['return']: {
        const { other } = node.left;
        if (Number.isNaN(a) && other === undefined) break;
        frame = frame.end();
        machine.frame = frame;
        node = frame.node;
        const target = frame.blocked === null ? node.value : machine.answer;
        target.number = a;
        if (Number.isNaN(a)) target.other = other;
        if (frame.blocked !== null) return;
        node = node.next;
        continue;
      }
      case 25 satisfies Kinds['sin']:
        result = Math.sin(a);
        break;
      case 26 satisfies Kinds['cos']:
        result = Math.cos(a);
        break;
      case 27 satisfies Kinds['Sqrt']:
        result = Math.sqrt(a);
        break;
      case 28 satisfies Kinds['Abs']:
        result = Math.abs(a);
        break;
      case 29 satisfies Kinds['Floor']:
        result = Math.floor(a);
        break;
      case 30 satisfies Kinds['Min']:
        result = Math.min(a, b);
        break;
      case 31 satisfies Kinds['Max']:
        result = Math.max(a, b);
        break;
      case 32 satisfies Kinds['Radians']:
        result = (a / 180) * Math.PI;
        break;
      case 33 satisfies Kinds['Degrees']:
        result = (a / Math.PI) * 180;
        break;
      case 34 satisfies Kinds['builtin']: {
        frame.node = node;
        const following = (node.form as GlobalUse).run(node, machine);
        if (following === null) return;
        node = following;
        continue;
      }
      case 35 satisfies Kinds['member']: {
        frame.node = node;
        const following = (node.form as MemberUse).run(node, machine);
        if (following === null) return;
        node = following;
        continue;
      }
      case 36 satisfies Kinds['a*b+c']:
        if (Math.abs(a * b) <= Number.MAX_SAFE_INTEGER) result = a * b + node.third.number;
        break;
      case 37 satisfies Kinds['a*b-c']:
        if (Math.abs(a * b) <= Number.MAX_SAFE_INTEGER) result = a * b - node.third.number;
        break;
      case 38 satisfies Kinds['c-a*b']:
        if (Math.abs(a * b) <= Number.MAX_SAFE_INTEGER) result = node.third.number - a * b;
        break;
      case 39 satisfies Kinds['a*b*c']:
        if (Math.abs(a * b) <= Number.MAX_SAFE_INTEGER) result = a * b * node.third.number;
        break;
      case 40 satisfies Kinds['a+b+c']:
        if (Math.abs(a + b) <= Number.MAX_SAFE_INTEGER) result = a + b + node.third.number;
        break;
      case 41 satisfies Kinds['a-b+c']:
        if (Math.abs(a - b) <= Number.MAX_SAFE_INTEGER) result = a - b + node.third.number;
        break;
      case 42 satisfies Kinds['(a+b) mod c']: {
        const sum = a + b;
        const c = node.third.number;
        if (Math.abs(sum) < 2 ** 52 && Math.trunc(sum) === sum && Math.trunc(c) === c)
          result = sum - Math.trunc(sum / c) * c;
        break;
      }
      case 43 satisfies Kinds['a mod b=c']: {
        const excess = a - Math.trunc(a / b) * b - node.third.number;
        if (!(Math.abs(a) < 2 ** 52 && Math.trunc(a) === a && Math.trunc(b) === b) || Number.isNaN(excess)) break;
        node.value.number = excess === 0 ? 1 : 0;
        node = excess === 0 ? node.next : node.otherwise;
        continue;
      }
      case 44 satisfies Kinds['a[b]=c']:
      case 45 satisfies Kinds['a[b]<>c']:
      case 46 satisfies Kinds['a[b]<c']:
      case 47 satisfies Kinds['a[b]>c']: {
        const container = Number.isNaN(a) ? (node.left.other as Container) : null;
        const c = node.third.number;
        let entry: Value = null;
        if (container?.constructor === List && b >= 1 && b <= container.flat.length)
          entry = container.flat[(b | 0) - 1];
        else if (container?.constructor === ScriptBuffer && b >= 0 && b < container.size)
          entry = container.storage[b | 0];
        if (typeof entry !== 'number' || Number.isNaN(c)) break;
        let holds: boolean;
        if (node.kind === (46 satisfies Kinds['a[b]<c'])) holds = entry < c;
        else if (node.kind === (47 satisfies Kinds['a[b]>c'])) holds = entry > c;
        else holds = node.kind === (44 satisfies Kinds['a[b]=c']) ? entry === c : entry !== c;
        node.value.number = holds ? 1 : 0;
        node = holds ? node.next : node.otherwise;
        continue;
      }
      case 48 satisfies Kinds['is']:
      case 49 satisfies Kinds['isNot']: {
        const other = Number.isNaN(a) ? node.left.other : 0;
        if (other === undefined) break;
        const holds = (other === node.right.other) === (node.kind === (48 satisfies Kinds['is']));
        node.value.number = holds ? 1 : 0;
        node = holds ? node.next : node.otherwise;
        continue;
      }
    }
    if (Math.abs(result) <= Number.MAX_SAFE_INTEGER) {
      node.value.number = result;
      node = node.next;
    } else {
      const following = runByForm(node, frame, machine);
      if (following === null) return;
      node = following;
    }
  }
}

function runByForm(node: Node, frame: Frame, machine: Machine): Node | null {
  if (node.joined !== null) runByForm(node.joined, frame, machine);
  frame.node = node;
  return node.form.run?.(node, machine) ?? null;
}
