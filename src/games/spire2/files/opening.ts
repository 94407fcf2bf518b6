import type { Opening } from '../../api/neow.ts';
import { listOmens } from '../foresight/omens.ts';
import { bareId, titleOf } from './fields.ts';
import type { FileLists } from './recorded-lists.ts';
import type { Floor, SaveOrHistory } from './schema.ts';

type Stats = Floor['player_stats'][number];

const cardsShown = (stats: Stats | undefined): string[] =>
  (stats?.card_choices ?? []).map(({ card }) => bareId(card.id));

/** What each seat was offered by Neow, and by the first fight. */
export function openingsOf(file: SaveOrHistory, { firstAct, acts, note }: FileLists): Opening[] {
  const [neow, fight] = file.map_point_history[0] ?? [];
  const actOmens = firstAct ? [{ key: 'act1', label: 'Act 1', text: titleOf(firstAct), value: firstAct }] : [];
  const omens = [...actOmens, ...listOmens(acts)];
  return file.players.map((_, seat) => {
    const choices = neow?.player_stats[seat]?.ancient_choice ?? [];
    const taken = choices.find((choice) => choice.was_chosen);
    const after = fight?.map_point_type === 'monster' ? fight.player_stats[seat] : undefined;
    const potion = after?.potion_choices?.[0]?.choice;
    return {
      omens,
      foresightNote: note,
      ...(choices.length > 0 && { offers: choices.map((choice) => choice.TextKey) }),
      ...(taken && { taken: { id: taken.TextKey } }),
      cards: cardsShown(neow?.player_stats[seat]),
      reward: { cards: cardsShown(after), potion: potion && bareId(potion), gold: after?.gold_gained || undefined },
    };
  });
}
