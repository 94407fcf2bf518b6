import { type Call, type FollowUp, type Form, withOptions } from '../../command-kit/reply.ts';
import type { RawOptions } from '../../input/error.ts';
import { capitalised } from '../../input/text.ts';
import type { Advice } from '../../route/advice.ts';
import { hpAfterRest } from '../../route/progress.ts';
import { roomLabel } from '../../route/rooms.ts';
import { STYLES, type StyleName } from '../../route/styles.ts';
import { button, sameRunButton } from '../buttons.ts';
import { takeButtons } from './lessons.ts';
import { mapIsGuess } from './small-print.ts';

const STYLE_LABELS: Record<StyleName, string> = {
  survival: 'Best odds',
  mine: 'My way',
  balanced: 'Balanced',
  classic: 'Classic',
  elites: 'Most elites',
  safe: 'Fewest elites',
};

const HERE_FORM: Form = {
  title: 'As you leave that room',
  fields: [
    { option: 'hp', label: 'HP', placeholder: '34/80', input: 'line' },
    { option: 'gold', label: 'Gold', placeholder: '250', input: 'line' },
  ],
};

const MOST_MENU_ENTRIES = 25;
const MENU_FLOORS = 5;

/** Options that name rooms of one act, or the player's state within it. */
const FORGET_ACT: RawOptions = { from: '', to: '', via: '', avoid: '', path: '', layout: '', show: '', hp: '' };

/** `call` as one that tells the remembered run something. Its HP and gold are the run's by then, unless they are given anew. */
function telling(call: Call): Call {
  if (call.options.was === undefined) return call;
  return { ...call, options: withOptions(call.options, { here: 'true', hp: '', gold: '' }) };
}

export function otherStyles(call: Call, current: StyleName): FollowUp[] {
  return STYLES.filter((style) => style !== current).map((style) =>
    button(STYLE_LABELS[style], call, {
      style,
      weights: '',
      ...(style === 'survival' && call.options.show === 'steps' && { show: '' }),
    }),
  );
}

function hereMenu({ source: { map, act }, position, routes }: Advice, call: Call): FollowUp[] {
  const { walked, certain } = position;
  const firstRow = (walked.at(-1)?.row ?? -1) + 1;
  const floors = map.rows.slice(firstRow, firstRow + MENU_FLOORS).filter(([room]) => room?.kind !== 'boss');
  while (floors.flat().length > MOST_MENU_ENTRIES) floors.pop();
  // The rooms so far ride along, because elites already fought change the weights, and spoilers need the whole way.
  const past = (certain ? walked : walked.slice(-1)).map(({ id }) => id);
  const learn = String(map.rooms[0]!.floor + firstRow - 1);
  const entries = floors.flatMap((floor) =>
    floor.map((room, place) => ({
      label: capitalised(roomLabel(room)),
      detail: `Floor ${room.floor}, room ${place + 1} of ${floor.length} from the left${routes[0]?.ahead.includes(room) ? ', on the route' : ''}`,
      options: { from: [...past, room.id].join(' '), act: String(act), path: '', show: '', learn },
    })),
  );
  return entries.length > 0
    ? [{ kind: 'menu', label: 'I am here now', call: telling(call), entries, form: HERE_FORM }]
    : [];
}

/** HP that was typed is that on leaving the room, so any rest is in it. */
function restButton(advice: Advice, call: Call): FollowUp[] {
  const { source, position, condition } = advice;
  const rested = call.options.hp === undefined ? hpAfterRest(advice) : undefined;
  if (rested === undefined) return [];
  const from = (position.certain ? position.walked : position.walked.slice(-1)).map(({ id }) => id).join(' ');
  const changes = { from, act: String(source.act), hp: `${rested}/${condition.maxHp}`, show: '' };
  return [button(`I rested: ${condition.hp} → ${rested} HP`, telling(call), changes)];
}

function neowButton({ source: { origin, act, setting, typedSeed } }: Advice, call: Call): FollowUp[] {
  if ((act !== 1 && origin !== 'history') || origin === 'typed map') return [];
  // A save is as old as this reply, and must not take the remembered run back.
  const isOld = origin === 'save' && call.options.was !== undefined;
  const run =
    origin === 'seed'
      ? { ...call, file: undefined }
      : { ...call, options: { ...call.options, ...(isOld && { run: 'false' }) } };
  return [sameRunButton("Neow's offers", 'neow', run, setting, typedSeed)];
}

export function actFollowUps(advice: Advice, call: Call): FollowUp[] {
  const { source } = advice;
  const isHistory = source.origin === 'history';
  const acts = source.acts.filter((act) => (isHistory ? act !== source.act : act === source.act + 1));
  const key = advice.keys.length > 0 ? { key: '' } : undefined;
  const takes = isHistory ? [] : takeButtons(advice, call);
  return [
    ...(isHistory ? [] : restButton(advice, call)),
    ...takes.slice(0, 1),
    ...acts.map((act) => button(`Act ${act}`, call, { ...FORGET_ACT, ...key, act: String(act) })),
    ...(mapIsGuess(source) ? [button('Not my map', telling(call), { show: 'others', act: String(source.act) })] : []),
    ...neowButton(advice, call),
    ...otherStyles(call, advice.styleInput.name),
    ...takes.slice(1),
    ...(isHistory ? [] : hereMenu(advice, call)),
  ];
}
