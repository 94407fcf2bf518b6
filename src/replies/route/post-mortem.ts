// What a run history adds to a reply: how the run ended, and what led there.
import type { Section } from '../../command-kit/reply.ts';
import type { Game } from '../../games/api/game.ts';
import type { FireVisit, Story } from '../../games/api/story.ts';
import { capitalised, countOf, listOf } from '../../input/text.ts';
import type { BadFight, CostlyPick, Hindsight, PostMortem, RunMoment } from '../../route/post-mortem.ts';
import { chanceText } from '../pick/verdict.ts';

const MOST_FLOORS_NAMED = 6;

const hpText = ({ before }: RunMoment): string | undefined => before && `${before.hp}/${before.maxHp} HP`;

/** `undefined` if the file does not say how the run ended, or the question is about something else. */
export function endingLine(review: PostMortem | undefined): string | undefined {
  if (!review || review.ofOneAct) return undefined;
  const { outcome, by, act, floor, before } = review;
  const where = `in act ${act}, on floor ${floor}`;
  if (outcome === 'won') return `You won ${where}.`;
  if (outcome === 'abandoned') return `You gave up ${where}${by ? `, against ${by}` : ''}.`;
  const entered = before ? ` You went in with ${hpText(review)}.` : '';
  return outcome && `You died ${where}${by ? `, to ${by}` : ''}.${entered}`;
}

function choiceText(game: Game, { did, cards }: FireVisit): string {
  return cards.length > 0 ? `${did} ${listOf(cards.map((id) => game.cards.nameOf(id)))}` : did;
}

function pickLine({ floor, kind, taken, better, chance, betterChance }: CostlyPick): string {
  const did = taken === undefined ? 'skipped' : `${kind === 'upgrade' ? 'upgraded' : 'took'} ${taken}`;
  const odds = `${chanceText(betterChance)} to win against ${chanceText(chance)}`;
  return `Floor ${floor}: you ${did}. ${better ?? 'A skip'} was better, at ${odds}.`;
}

function badFightLine({ name, floor, damage, expected }: BadFight): string {
  return `${name}, floor ${floor}: ${damage} damage, where your deck takes about ${Math.round(expected)}.`;
}

function hindsightSections({ picks, fights, skill }: Hindsight): Section[] {
  const player = skill === 'strong' ? 'a strong player' : 'an ordinary player';
  return [
    { title: 'Picks that cost most', lines: picks.map(pickLine) },
    { title: `Fights far worse than for ${player}`, lines: fights.map(badFightLine) },
  ];
}

export function postMortemSections(game: Game, { fights, fires, hindsight }: PostMortem): Section[] {
  const fightLines = fights.map(
    (fight) =>
      `${fight.name}, floor ${fight.floor}: ${fight.damage} damage${fight.before ? `, from ${hpText(fight)}` : ''}.`,
  );
  const fireLines = fires.map((fire) => {
    const choices = listOf(fire.choices.map((choice) => choiceText(game, choice)));
    return `Floor ${fire.floor}: ${choices}${fire.before ? ` at ${hpText(fire)}` : ''}.`;
  });
  const sections = [
    { title: 'Costliest fights', lines: fightLines },
    { title: 'Your fires', lines: fireLines },
    ...(hindsight ? hindsightSections(hindsight) : []),
  ];
  return sections.filter(({ lines }) => lines.length > 0);
}

function unbuilt({ floors }: Story): string[] {
  const { deck, relics } = floors[0]!;
  return [...(deck ? [] : ['deck']), ...(relics ? [] : ['relics'])];
}

export function rebuildWarnings(story: Story | undefined): string[] {
  const lacking = story ? unbuilt(story) : [];
  if (lacking.length === 0) return [];
  const ordinary = listOf(lacking.map((part) => (part === 'deck' ? 'an ordinary deck' : 'ordinary relics')));
  return [
    `Your ${listOf(lacking)} could not be rebuilt floor by floor: the file's logs don't add up to how the run ended. I took ${ordinary}.`,
  ];
}

export function rebuildNotes(story: Story | undefined): string[] {
  const first = story?.floors[0];
  if (!story || !first?.deck) return [];
  const held = first.relics ? 'deck and relics' : 'deck';
  const rebuilt = `I rebuilt your ${held} for each floor, and the deck ends as the file records it.`;
  const { inferred } = story;
  if (inferred.length === 0) return [rebuilt];
  const floors = inferred.map((floor) => (floor === 0 ? 'Neow' : `floor ${floor}`));
  const where = inferred.length > MOST_FLOORS_NAMED ? countOf(inferred.length, 'floor') : listOf(floors);
  const doubt = inferred.length > 1 ? ', so a card may be on the wrong floor' : '';
  return [rebuilt, `${capitalised(where)} changed cards without a log. I worked that out from the final deck${doubt}.`];
}

export function postMortemData(game: Game, review: PostMortem): object {
  const { outcome, by, act, floor, fights, fires, deckRebuilt, hindsight } = review;
  return {
    outcome,
    act,
    floor,
    killer: outcome === 'died' ? by : undefined,
    fights: fights.map(({ floor, name, damage, before }) => ({ floor, name, damage, hp: before?.hp })),
    fires: fires.map(({ floor, choices, before }) => ({
      floor,
      choices: choices.map((choice) => choiceText(game, choice)),
      hp: before?.hp,
    })),
    deckRebuilt,
    costlyPicks: hindsight?.picks.map(({ floor, kind, taken, better, chance, betterChance }) => ({
      floor,
      kind,
      taken: taken ?? null,
      better: better ?? null,
      value: chance,
      betterValue: betterChance,
    })),
    badFights: hindsight?.fights,
  };
}
