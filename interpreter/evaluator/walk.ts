import { ScriptBuffer } from '../library/buffer.ts';
import { List } from '../library/list.ts';
import type { Value } from '../values/value.ts';
import { BREAK, EXIT, type Machine, PAUSE, type Signal } from './machine.ts';
import type { Kinds, Node } from './node.ts';
import type { ScriptCall } from './nodes/script-call.ts';

const POWERS_OF_TWO = Float64Array.from({ length: 53 }, (_, exponent) => 2 ** exponent);

/**
 * Runs a block from `first` to its end. An operand that is no plain number reads as NaN, fails every test here
 * and leads to the node's `general`.
 *
 * The cases are literals and call no helpers. Only so does the engine make the switch a jump table and keep
 * numbers unboxed: it does not inline a helper that just one case among many uses.
 */
export function walk(machine: Machine, first: Node | null): Signal {
  let node = first;
  while (node !== null) {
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
        const highA = Math.floor(Math.trunc(a) * 2 ** -32);
        const highB = Math.floor(Math.trunc(b) * 2 ** -32);
        if (node.kind === (6 satisfies Kinds['and'])) result = (highA & highB) * 2 ** 32 + ((a & b) >>> 0);
        else if (node.kind === (7 satisfies Kinds['or'])) result = (highA | highB) * 2 ** 32 + ((a | b) >>> 0);
        else result = (highA ^ highB) * 2 ** 32 + ((a ^ b) >>> 0);
        break;
      }
      case 9 satisfies Kinds['shl']:
        if (b >= 0 && b < 53) result = Math.trunc(a) * POWERS_OF_TWO[b | 0];
        break;
      case 10 satisfies Kinds['shr']:
        if (b >= 0 && b < 53 && a >= 0 && a < 2 ** 53) result = Math.floor(a / POWERS_OF_TWO[b | 0]);
        break;
      case 22 satisfies Kinds['sin']:
        result = Math.sin(a);
        break;
      case 23 satisfies Kinds['cos']:
        result = Math.cos(a);
        break;
      case 24 satisfies Kinds['Sqrt']:
        result = Math.sqrt(a);
        break;
      case 25 satisfies Kinds['Abs']:
        result = Math.abs(a);
        break;
      case 26 satisfies Kinds['Floor']:
        result = Math.floor(a);
        break;
      case 27 satisfies Kinds['Min']:
        result = Math.min(a, b);
        break;
      case 28 satisfies Kinds['Max']:
        result = Math.max(a, b);
        break;
      case 11 satisfies Kinds['copy']:
        if (Number.isNaN(a)) {
          if (node.left.other === undefined) break;
          node.target.other = node.left.other;
        }
        node.target.number = a;
        node = node.next;
        continue;
      case 12 satisfies Kinds['readElement']: {
        const container = Number.isNaN(a) ? node.left.other : null;
        if (container instanceof List) {
          if (!(b >= 1 && b <= container.flat.length)) break;
          const entry = container.flat[(b | 0) - 1];
          if (typeof entry === 'number') {
            node.target.number = entry;
          } else {
            node.target.number = Number.NaN;
            node.target.other = entry;
          }
          node = node.next;
          continue;
        }
        if (container instanceof ScriptBuffer && b >= 0 && b < container.size) result = container.storage[b | 0];
        break;
      }
      case 13 satisfies Kinds['writeElement']: {
        const container = Number.isNaN(a) ? node.left.other : null;
        const { number, other } = node.target;
        if (container instanceof List) {
          if (!(b >= 1 && b <= container.flat.length)) break;
          if (!Number.isNaN(number)) container.flat[(b | 0) - 1] = number;
          else if (other !== undefined) container.flat[(b | 0) - 1] = other as Value;
          else break;
        } else if (container instanceof ScriptBuffer && b >= 0 && b < container.size && Math.abs(number) < 2 ** 53) {
          container.storage[b | 0] = number;
          container.version++;
        } else break;
        node = node.next;
        continue;
      }
      case 14 satisfies Kinds['truth']:
      case 15 satisfies Kinds['if']:
      case 16 satisfies Kinds['while']: {
        let holds: boolean;
        if (Number.isNaN(a + b)) holds = node.decide() === true;
        else holds = node.testsEquality === true ? a === b : a < b;
        if (node.kind === (14 satisfies Kinds['truth'])) {
          result = holds === node.negated ? 0 : 1;
          break;
        }
        if (node.kind === (15 satisfies Kinds['if'])) node = holds ? node.body : node.otherwise;
        else if (holds === node.negated) return BREAK;
        else node = --machine.fuel > 0 ? node.body : node.otherwise;
        continue;
      }
      case 17 satisfies Kinds['count']: {
        const counter = node.target.number + b;
        if (b > 0 ? counter > a : counter < a) return BREAK;
        if (Number.isNaN(counter)) break;
        node.target.number = counter;
        node = --machine.fuel > 0 ? node.body : node.otherwise;
        continue;
      }
      case 18 satisfies Kinds['break']:
        return BREAK;
      case 19 satisfies Kinds['exit']:
        return EXIT;
      case 20 satisfies Kinds['call']:
        if ((node.call as ScriptCall).run(machine) !== undefined) return pauseAfter(machine, node);
        node = node.next;
        continue;
      case 21 satisfies Kinds['loop']: {
        const ended = walk(machine, node.body);
        if (ended === EXIT) return EXIT;
        const signal = ended === BREAK ? undefined : node.carryOn(ended);
        if (signal !== undefined) return signal === PAUSE ? pauseAfter(machine, node) : signal;
        node = node.next;
        continue;
      }
    }
    if (Math.abs(result) <= Number.MAX_SAFE_INTEGER) {
      node.target.number = result;
    } else {
      const signal = node.general();
      if (signal !== undefined) return signal === PAUSE ? pauseAfter(machine, node) : signal;
    }
    node = node.next;
  }
  return undefined;
}

// Apart from `walk`, whose variables would otherwise be captured and move to the heap.
function pauseAfter(machine: Machine, { next }: Node): Signal {
  return next === null ? PAUSE : machine.pauseBefore(() => walk(machine, next));
}
