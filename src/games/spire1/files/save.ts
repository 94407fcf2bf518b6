import { nameKey } from '../../../input/names.ts';
import type { Room } from '../../../map/act-map.ts';
import { type Character, KEYS, type RunAct, type RunRecord, type RunSetup } from '../../api/game.ts';
import type { DeckCard, RecordedFacts } from '../../api/run-facts.ts';
import { cards } from '../catalog/card-names.ts';
import { characters } from '../catalog/characters.ts';
import { encounterName } from '../catalog/encounters.ts';
import { WING_BOOTS } from '../catalog/relic-names.ts';
import { actFights } from '../map/fights.ts';
import { spoilersAlong } from '../map/foresee.ts';
import { actMap, FINAL_ACT } from '../map/generate.ts';
import { savedLocks } from '../neow/saved-locks.ts';
import { seedText } from '../seed.ts';
import type { Save } from './file-fields.ts';
import { savedOpening } from './opening.ts';
import { canFly, floorsFrom, modeNotes, modifiersOf, ownedRelic, potionIn } from './run-facts.ts';
import { foreseeFromSave, nextActOutlook, savedFights } from './save-outlook.ts';
import { pathMatches, savedAct, savedPosition } from './save-position.ts';

const PARTIAL_HEAL_FROM = 5;
const GROWS_FOR_GOOD = ['RitualDagger', 'Genetic Algorithm'];

export function readSave(save: Save, fileName: string): RunRecord {
  const hinted = characters.entries.find(({ name }) => nameKey(fileName).includes(nameKey(name)));
  const character = characterOf(save, hinted);
  const setup: RunSetup = {
    seed: seedText(BigInt(save.seed)),
    character: (character ?? characters.entries[0]!).id,
    ascension: save.ascension_level,
    players: 1,
    platform: 'pc',
  };
  const keysMissing = save.is_final_act_on ? KEYS.filter((key) => !save[`has_${key}_key`]) : [];
  const mapOf = (act: number) => actMap(setup, act, keysMissing.includes('emerald'));

  const act = savedAct(save);
  const map = mapOf(act);
  const { walked, pending } = savedPosition(save, map);
  const fights = savedFights(save, setup, act);
  const logs = {
    hp: save.metric_current_hp_per_floor,
    maxHp: save.metric_max_hp_per_floor,
    gold: save.metric_gold_per_floor,
  };
  const current: RunAct = {
    act,
    layout: 'standard',
    map,
    walked,
    otherWalks: [],
    bosses: fights.bosses.map(encounterName),
    floors: floorsFrom(logs, map.rooms[0]!.floor - 1, walked.length),
  };

  // A save does not name its platform, but a boss that the seed does not give shows that later ones are unknown too.
  const seedHolds = fights.bosses[0] === actFights(setup, act).bosses[0];
  const keysLost = act === FINAL_ACT - 1 && walked.at(-1)?.kind === 'boss' && keysMissing.length > 0;
  const lastAct = save.is_final_act_on && !keysLost ? FINAL_ACT : FINAL_ACT - 1;
  const forecast: RunSetup = seedHolds ? setup : { ...setup, platform: 'phone' };
  const later: RunAct[] = [];
  for (let next = act + 1; next <= lastAct; next++) {
    const bosses = actFights(forecast, next).bosses.map(encounterName);
    later.push({ act: next, layout: 'standard', map: mapOf(next), walked: [], otherWalks: [], bosses, floors: [] });
  }
  const betweenActs = walked.at(-1) === map.rooms.at(-1) && !pending && later.length > 0;

  const saved = factsOf(save);
  const facts = betweenActs ? { ...saved, hp: hpInNextAct(save) } : saved;
  const { relics } = facts;
  const modifiers = [...save.daily_mods, ...save.custom_mods];
  const boots = relics.find((relic) => relic.id === WING_BOOTS.id);
  const notes = modeNotes({
    daily: save.is_daily,
    custom: save.is_trial || modifiers.length > 0,
    endless: save.is_endless_mode,
    build: save.metric_build_version,
  });
  if (!character) notes.push(`This save does not show its character, so I took ${characters.nameOf(setup.character)}.`);
  if (!pathMatches(save, walked))
    notes.push("The rooms that this save records differ from its seed's map. Check the map against the game.");
  if (facts.hp !== saved.hp) notes.push(`You heal from ${saved.hp} to ${facts.hp} HP on entering act ${act + 1}.`);
  const locks = savedLocks(save, setup);

  return {
    kind: 'save',
    setup,
    acts: betweenActs ? later : [current, ...later],
    facts,
    roomPending: pending,
    keysMissing,
    jumps: canFly(modifiers) ? Infinity : (boots?.counter ?? 0),
    ...(locks && { locks }),
    openings: [savedOpening(save, setup)],
    modifiers: modifiersOf(save, save.is_endless_mode),
    notes,
    foresee: (ahead: readonly Room[]) =>
      betweenActs
        ? spoilersAlong(ahead, nextActOutlook(save, forecast, act + 1, relics))
        : foreseeFromSave(save, { fights, relics, walked }, ahead),
    anonymous: { name: `${hinted?.id ?? 'run'}.autosave`, text: JSON.stringify(save) },
  };
}

/** A save does not name its character. Starting cards and relics say most, since other colours can be picked up. */
function characterOf(save: Save, hinted: Character | undefined): Character | undefined {
  const evidence = (character: Character) => {
    const own = save.cards.map(({ id }) => cards.get(id)).filter((card) => card?.owner === character.id);
    const starters = own.filter((card) => card?.rarity === 'basic').length;
    const relic = save.relics.includes(character.startingRelic) ? 1 : 0;
    return own.length + 10 * (starters + relic) + (character === hinted ? 0.5 : 0);
  };
  const [likeliest] = characters.entries.toSorted((a, b) => evidence(b) - evidence(a));
  return evidence(likeliest!) > 0 ? likeliest : undefined;
}

function deckOf(save: Save): DeckCard[] {
  const bottled = (['flame', 'lightning', 'tornado'] as const).map((bottle) =>
    save.cards.find(
      ({ id, upgrades }) => id === save[`bottled_${bottle}`] && upgrades === save[`bottled_${bottle}_upgrade`],
    ),
  );
  return save.cards.map((card) => ({
    id: card.id,
    upgrades: card.upgrades,
    ...(card.misc > 0 && GROWS_FOR_GOOD.includes(card.id) && { number: card.misc }),
    ...(bottled.includes(card) && { bottled: true }),
  }));
}

function factsOf(save: Save): RecordedFacts {
  return {
    hp: save.current_health,
    maxHp: save.max_health,
    gold: save.gold,
    deck: deckOf(save),
    relics: save.relics.map((id, at) => ownedRelic(id, save.relic_counters[at])),
    potions: save.potions.map(potionIn),
  };
}

function hpInNextAct({ current_health: hp, max_health: maxHp, ascension_level, relics }: Save): number {
  if (relics.includes('Mark of the Bloom')) return hp;
  return hp + Math.round(Math.max(maxHp - hp, 0) * (ascension_level >= PARTIAL_HEAL_FROM ? 0.75 : 1));
}
