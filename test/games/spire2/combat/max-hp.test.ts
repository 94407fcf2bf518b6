import { describe, expect, it } from 'vitest';
import { scene } from '../../../support/spire2-scene.ts';

describe('losing maximum HP', () => {
  it('counts the HP that Paper Cuts takes with it as lost', () => {
    // The first hit takes 1, and 1 more goes with the maximum. The second takes 5.
    const enemies = [{ attack: 5, hits: 2, powers: { 'Paper Cuts': 2 } }];
    const { f, now } = scene({ hp: 80, block: 4, enemies }).end();
    expect(now).toMatchObject({ hp: 73, maxHp: 76 });
    expect(f.damageTaken).toBe(7);
  });
});
