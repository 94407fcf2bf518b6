import type { Call, Picture, Reply } from '../../command-kit/reply.ts';
import { InputError } from '../../input/error.ts';
import { capitalised } from '../../input/text.ts';
import type { PlayedPicks } from '../../jobs/play-picks.ts';
import type { PickAdvice } from '../../pick/advise.ts';
import { showingsOf } from '../../pick/bouts.ts';
import { SKIP_INDEX } from '../../pick/change.ts';
import { withRecall } from '../remembered.ts';
import { notesOf, settingText, warningsOf } from './caveats.ts';
import { followUpsOf, runUseOf } from './follow-ups.ts';
import { playedSection } from './played.ts';
import { reasonsOf } from './reasons.ts';
import { chanceText, headlineOf, isTossUp, standingLines } from './verdict.ts';

export interface PickView {
  readonly call: Call;
  readonly pictures: boolean;
  readonly played?: PlayedPicks;
}

async function pictureOf(advice: PickAdvice): Promise<Picture> {
  const { trials, tolls, contenders } = advice;
  const { drawChoices } = await import('../../render/choices.ts');
  const png = await drawChoices({
    title: 'Your choices against the fights ahead',
    subtitle: settingText(advice),
    fights: trials.map(({ label }, at) => ({ name: label, damage: tolls[at]!.damage })),
    rows: contenders
      .filter(({ outcomes }) => outcomes.length > 0)
      .map((choice) => ({
        name: capitalised(choice.name),
        figures: `${chanceText(choice.value)} to win`,
        cells: choice.tolls.map(({ hpLeft, death }, at) => ({ saved: hpLeft - tolls[at]!.hpLeft, death })),
      })),
  });
  const alt = `The HP that each choice saves in the fights ahead. ${standingLines(advice).join('. ')}.`;
  return { name: 'pick.png', alt, png };
}

function dataOf({ asked, choices, pick, parts, contenders: [, rival] }: PickAdvice): Reply['data'] {
  const basket = parts.filter(({ index }) => index !== SKIP_INDEX).map(({ index }) => index);
  return {
    choices: choices.map(({ name, id, index, value }) => ({ name, id, index, value })),
    tossUp: rival !== undefined && isTossUp(pick, rival),
    ...(asked.kind === 'shop' && { basket }),
  };
}

export async function pickReply(advice: PickAdvice, { call, pictures, played }: PickView): Promise<Reply> {
  if (played?.bouts.length === 0) throw new InputError('Stopped, before any fight was finished.');
  const showings = played ? showingsOf(advice, played.bouts) : [];
  const forecast = [
    { title: 'Chance to win the run', lines: standingLines(advice) },
    { lines: reasonsOf(advice), pinned: true },
  ];
  const results = showings.map(({ contender: { index }, win, hpLeft }) => ({ index, win, hpLeft }));
  const reply: Reply = {
    headline: headlineOf(advice),
    warnings: warningsOf(advice),
    sections: played ? [playedSection(advice, showings, played.bouts.length)] : forecast,
    notes: notesOf(advice),
    pictures: pictures && advice.trials.length > 0 ? [await pictureOf(advice)] : [],
    data: { ...dataOf(advice), ...(played && { played: results, tries: played.bouts.length }) },
    followUps: followUpsOf(advice, call),
  };
  return 'was' in call.options ? reply : withRecall(reply, advice.recalled, runUseOf(advice, call));
}
