import { numeric, plainDigits } from '../shared/digits';
import { required, type FormRules } from '../shared/form';
import { blockTimeOf, MOST_OFFSET_MINUTES } from './block-times';
import type { Block } from './plan';
import { rangeRules, soundFields, soundIn, soundRules, type StoresText } from './sound-form';
import { timesOf, timeText, type Piece } from './week';

/** How a block's start or end is given. One with a sign goes on with its minutes. */
export const TIES = [
  ['', 'At a time'],
  ['open-', 'Before opening'],
  ['open', 'At opening'],
  ['open+', 'After opening'],
  ['close-', 'Before closing'],
  ['close', 'At closing'],
  ['close+', 'After closing'],
] as const;

export const takesMinutes = (tie: string): boolean => /[+-]$/.test(tie);

function tieOf(time: string): [tie: string, minutes: string] {
  const { anchor = '', minutes } = blockTimeOf(time);
  return anchor && minutes
    ? [anchor + (minutes < 0 ? '-' : '+'), String(Math.abs(minutes))]
    : [anchor, '30'];
}

export function blockFields(piece: Piece, days: string) {
  const { start, end } = timesOf(piece);
  const [[startTie, startBy], [endTie, endBy]] = [tieOf(start), tieOf(end)];
  return {
    name: piece.name ?? '',
    days,
    startTie,
    startBy,
    start: startTie ? timeText(piece.from) : start,
    endTie,
    endBy,
    end: endTie ? timeText(piece.from + piece.minutes) : end,
    ...soundFields(piece),
  };
}
export type BlockFields = ReturnType<typeof blockFields>;

const timeIn = (tie: string, by: string, time: string) =>
  takesMinutes(tie) ? tie + Number(plainDigits(by)) : tie || time;

export const blockIn = (fields: BlockFields): Block => ({
  ...(fields.name && { name: fields.name }),
  days: [...fields.days].map(Number),
  start: timeIn(fields.startTie, fields.startBy, fields.start),
  end: timeIn(fields.endTie, fields.endBy, fields.end),
  ...soundIn(fields),
});

const MINUTES_ADVICE = `Enter from 1 to ${MOST_OFFSET_MINUTES} minutes`;

const minutesRule = (tie: string) =>
  numeric({
    label: `Minutes ${TIES.find(([value]) => value === tie)?.[1].toLowerCase()}`,
    isRequired: true,
    missing: MINUTES_ADVICE,
    check: (text) =>
      /^[1-9]\d*$/.test(text) && Number(text) <= MOST_OFFSET_MINUTES ? null : MINUTES_ADVICE,
  });

export const blockRules = (fields: BlockFields, stores: StoresText): FormRules<BlockFields> => ({
  name: { label: 'Block name' },
  days: { label: 'Days', isRequired: true, missing: 'Choose a day' },
  startTie: { label: 'Starts' },
  ...(!fields.startTie && { start: required('From') }),
  ...(takesMinutes(fields.startTie) && { startBy: minutesRule(fields.startTie) }),
  endTie: { label: 'Ends' },
  ...(!fields.endTie && { end: required('Until') }),
  ...(takesMinutes(fields.endTie) && { endBy: minutesRule(fields.endTie) }),
  ...soundRules(fields, stores),
  ...rangeRules(fields, stores, ' in this block'),
});
