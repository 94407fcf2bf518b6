// Why the pick is the pick, in words that the forecast's own figures bear out.
import type { GameId } from '../../games/api/game.ts';
import { CHOICE_RULES } from '../../games/choice-rules.ts';
import { capitalised } from '../../input/text.ts';
import { meanOrZero } from '../../maths/mean.ts';
import type { Contender, PickAdvice } from '../../pick/advise.ts';
import { allChanges, SKIP_INDEX } from '../../pick/change.ts';
import { contentOf } from '../../pick/holdings.ts';
import type { Trial } from '../../pick/trials.ts';
import { LAST_USUAL_ACT } from '../../run/act.ts';
import { percent } from '../route/odds-text.ts';
import { mention } from './verdict.ts';

/** Whose choices a state's worth was fitted on. Spire 2's records have few strong players. */
export const RATERS: Readonly<Record<GameId, string>> = { 1: 'strong players', 2: 'experienced players' };
/** Smaller figures are within the forecast's noise. */
const LEAST_HP = 1.5;
const LEAST_RISK = 0.05;

const hpOf = ({ outcomes }: Contender): number => Math.round(meanOrZero(outcomes.map(({ hp }) => hp)));

interface Saving {
  readonly trial: Trial;
  readonly hp: number;
  readonly measure: 'damage' | 'damageUnhurt';
}

function savingBy({ trials, tolls }: PickAdvice, choice: Contender, measure: Saving['measure']): Saving | undefined {
  const savings = trials
    .map((trial, at) => ({ trial, measure, hp: tolls[at]![measure] - choice.tolls[at]![measure] }))
    .filter(({ hp }) => hp >= LEAST_HP)
    .sort((a, b) => b.hp - a.hp);
  return savings.find(({ trial }) => trial.stage !== 'nextAct') ?? savings[0];
}

/** Its largest, in this act if there is one. */
const savingOf = (advice: PickAdvice, choice: Contender): Saving | undefined =>
  savingBy(advice, choice, 'damage') ?? savingBy(advice, choice, 'damageUnhurt');

function savingText({ trial, hp, measure }: Saving): string {
  return `saves about ${Math.round(hp)} HP against ${trial.phrase}${measure === 'damage' ? '' : ', met at full HP'}`;
}

/** Where it makes death less likely than `other` does by most. With far to go, HP says little of the boss. */
function riskText({ trials }: PickAdvice, choice: Contender, other: Pick<Contender, 'tolls'>): string | undefined {
  const isBossNext = trials[0]?.stage === 'boss';
  const [best] = trials
    .map((trial, at) => ({ trial, from: other.tolls[at]!.death, to: choice.tolls[at]!.death }))
    .filter(
      ({ trial }) => trial.stage === 'elites' || trial.stage === 'hallways' || (isBossNext && trial.stage === 'boss'),
    )
    .filter(({ from, to }) => from - to >= LEAST_RISK)
    .sort((a, b) => b.from - b.to - (a.from - a.to));
  if (!best) return undefined;
  return `cuts the risk of dying against ${best.trial.phrase} from ${percent(best.from)} to ${percent(best.to)}`;
}

function healthReason(advice: PickAdvice, pick: Contender, rival: Contender | undefined): string | undefined {
  const { hp, maxHp } = advice.assumed.state;
  const healed = hpOf(pick) - hp;
  if (healed > 0) {
    const risk = riskText(advice, pick, advice);
    if (savingOf(advice, pick)) return undefined;
    return risk ? `Healing ${healed} HP ${risk}.` : `At ${hp}/${maxHp} HP, ${healed} more counts for most.`;
  }
  const spared = rival && rival.outcomes.length > 0 ? hpOf(pick) - hpOf(rival) : 0;
  const risk = spared > 0 ? riskText(advice, pick, rival!) : undefined;
  return risk && `You need your HP: keeping ${spared} ${risk}.`;
}

function subjectOf(advice: PickAdvice): string {
  const { asked, pick, parts } = advice;
  if (parts.length > 1) return 'the basket';
  if (asked.kind === 'upgrade') return `upgrading ${pick.name}`;
  if (asked.kind === 'remove') return `removing ${pick.name}`;
  if (asked.kind === 'fire' && !/^Upgrade\b/.test(pick.name)) return 'the pick';
  return asked.kind === 'changes' ? 'the pick' : mention(advice, pick);
}

function skipReason(advice: PickAdvice, rival: Contender | undefined): string {
  const { asked, setting } = advice;
  if (!rival) return asked.kind === 'fire' ? 'Your relics allow nothing here.' : 'You can have none of it.';
  if (asked.kind === 'shop') return 'Nothing here is worth its price to this run, so keep the gold.';
  if (asked.kind === 'changes') return 'It costs this run more than it gives.';
  const saving = savingOf(advice, rival);
  if (saving)
    return `${rival.name} ${savingText(saving)}, but ${RATERS[setting.game.id]} pass it up in a run like this.`;
  return `Even ${rival.name} saves next to no HP in the fights ahead.`;
}

/** The ids of the relics that these choices give, and that no simulated fight shows at work. */
export function idleRelicsOf({ setting }: PickAdvice, choices: readonly Contender[]): string[] {
  const gained = allChanges(choices.flatMap(({ changes }) => changes)).flatMap((change) =>
    change.kind === 'gain' && change.thing.kind === 'relic' ? change.thing.id : [],
  );
  return [...new Set(gained)].filter((id) => CHOICE_RULES[setting.game.id].outOfFight.includes(id));
}

function isCurse({ assumed }: PickAdvice, { id }: Contender): boolean {
  return contentOf(assumed.state).cards.get(id)?.type === 'curse';
}

/** With no fight to point to, the lead comes from what recorded players choose. */
function tasteReason(advice: PickAdvice, pick: Contender): string {
  const { asked, setting, trials, dilemma } = advice;
  const raters = RATERS[setting.game.id];
  if (asked.kind === 'remove' && isCurse(advice, pick))
    return 'A curse takes the place of a card each time you draw it.';
  if (asked.kind === 'changes' || dilemma.isSealed)
    return `The pick comes out best, with HP, gold, cards and relics priced as ${raters} trade them.`;
  if (idleRelicsOf(advice, [pick]).length > 0)
    return `${capitalised(raters)} rate ${subjectOf(advice)} highest in a run like this.`;
  const isLastAct = trials.some(({ stage, encounters }) => stage === 'boss' && encounters[0]!.act >= LAST_USUAL_ACT);
  const later = isLastAct || asked.kind !== 'cards' ? '' : ', for later acts';
  return `${capitalised(subjectOf(advice))} saves little HP in the fights just ahead, but ${raters} choose it in a run like this${later}.`;
}

/** Where a rival would do more at once, the player should know what they give up. */
function concession(advice: PickAdvice, own: Saving | undefined): string[] {
  const rivals = advice.contenders.slice(1).flatMap((rival) => {
    const saving = savingOf(advice, rival);
    return saving && saving.trial.stage !== 'nextAct' && rival.death === 0 ? { rival, saving } : [];
  });
  const [most] = rivals.sort((a, b) => b.saving.hp - a.saving.hp);
  if (!most || most.saving.hp < (own?.hp ?? 0) + LEAST_HP) return [];
  return [`For now, ${mention(advice, most.rival)} does more: it ${savingText(most.saving)}.`];
}

/** Where the pick passes up HP, the player should know the risk that they run. */
function restPassedUp(advice: PickAdvice, pick: Contender): string[] {
  const { hp, maxHp } = advice.assumed.state;
  const healer = advice.contenders.find((choice) => hpOf(choice) > Math.max(hp, hpOf(pick)));
  if (!healer) return [];
  const risk = riskText(advice, healer, pick);
  if (risk) return [`Healing is safer for now: it ${risk}.`];
  return advice.asked.kind === 'fire' ? [`At ${hp}/${maxHp} HP, that is worth more than a rest.`] : [];
}

export function reasonsOf(advice: PickAdvice): string[] {
  const { contenders, lack } = advice;
  const [pick, rival] = contenders as [Contender, Contender?];
  if (pick.death === 1) return ['Every one of these would kill you.'];
  const health = healthReason(advice, pick, rival);
  if (health) return [health];
  if (pick.index === SKIP_INDEX) return [skipReason(advice, rival)];

  const saving = savingOf(advice, pick);
  const subject = lack ? `This deck lacks ${lack}, and ${subjectOf(advice)}` : capitalised(subjectOf(advice));
  const own = saving ? `${subject} ${savingText(saving)}.` : tasteReason(advice, pick);
  const [otherSide] = [...restPassedUp(advice, pick), ...concession(advice, saving)];
  return otherSide ? [own, otherSide] : [own];
}
