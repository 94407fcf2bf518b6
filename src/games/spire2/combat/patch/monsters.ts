import type { Monster, Move } from '../../../../combat/monster.ts';
import { adds, blocks, gains, inflicts } from '../../../../combat/move-parts.ts';
import { isMove, type Rule } from '../../../../combat/move-rules.ts';
import { hatch } from '../monsters/hive.ts';
import { MONSTERS } from '../monsters/index.ts';
import { action, deadly, flurry, monstersOf, type Spire2MonsterEntry, strike, tough } from '../monsters/makers.ts';
import { FRAIL, STRENGTH, WEAK } from '../powers/common.ts';
import { GALVANIC } from '../powers/monsters.ts';
import type { Patch } from './patch.ts';

/** `moves` replace those with the same ids, outside picks and branches. */
function revised(id: string, moves: readonly Move[], changes: Partial<Spire2MonsterEntry> = {}): Monster {
  const { act, name, entry } = MONSTERS.find((monster) => monster.id === id)!;
  const swap = (old: Move): Move => moves.find((own) => own.id === old.id) ?? old;
  const swapIn = (rule: Rule): Rule => (isMove(rule) ? swap(rule) : rule);
  return monstersOf(act)(name, {
    ...entry,
    opening: entry.opening?.map(swapIn),
    loop: entry.loop.map(swapIn),
    after: entry.after?.map(([made, next]) => [swap(made), swapIn(next)]),
    ...changes,
  });
}

export const MONSTERS_0_107: Patch = {
  own: {
    monsters: [
      revised('AEONGLASS', [strike('EBB_MOVE', deadly(26, 32), blocks(33))]),
      revised('AXEBOT', [
        flurry('ONE_TWO_MOVE', deadly(9, 10), 2),
        strike('HAMMER_UPPERCUT_MOVE', deadly(12, 14), inflicts(WEAK, 2), inflicts(FRAIL, 2)),
      ]),
      revised('ENTOMANCER', [], { hp: tough(145, 155) }),
      revised('EXOSKELETON', [], { hp: tough([24, 28], [25, 29]) }),
      revised('GLOBE_HEAD', [], { powers: [[GALVANIC, 6]] }),
      revised('LOUSE_PROGENITOR', [action('CURL_AND_GROW_MOVE', blocks(tough(14, 18)), gains(STRENGTH, 5))]),
      revised('MECHA_KNIGHT', [action('FLAMETHROWER_MOVE', adds('BURN', 4, 'hand'))]),
      revised('SOUL_FYSH', [strike('DE_GAS_MOVE', deadly(16, 17))]),
      revised('TOUGH_EGG', [hatch(tough([19, 21], [20, 22]))]),
      revised(
        'TORCH_HEAD_AMALGAM',
        [strike('TACKLE_3_MOVE', deadly(14, 15)), strike('TACKLE_4_MOVE', deadly(14, 15))],
        {
          opening: [strike('TACKLE_MOVE', deadly(18, 19)), strike('TACKLE_2_MOVE', deadly(18, 19))],
        },
      ),
    ],
  },
};
