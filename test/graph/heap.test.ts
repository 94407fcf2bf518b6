import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Heap } from '../../src/graph/heap.ts';

it('pops like a stable sort, whatever the mix of pushes and pops', () => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.nat(5)), { size: 'max', maxLength: 200 }), (moves) => {
      const heap = new Heap<number>();
      const sorted: { item: number; priority: number }[] = [];
      for (const [item, priority] of moves.entries()) {
        if (priority === null) expect(heap.pop()).toBe(sorted.shift()?.item);
        else {
          heap.push(item, priority);
          sorted.push({ item, priority });
          sorted.sort((a, b) => a.priority - b.priority);
        }
        expect(heap.size).toBe(sorted.length);
      }
    }),
  );
});
