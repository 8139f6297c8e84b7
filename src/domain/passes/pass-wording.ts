import type { SeenPass } from '../../contract/autopilot/passes';
import { rangeLabel } from '../playback/volume-range';
import type { Player } from '../players/player';
import { roomNameOf, storeNameOf } from '../players/room-name';
import { placeKeyOf } from '../schedules/planner';
import { dayLabel, momentLabel } from '../shared/dates';
import { groupBy } from '../shared/group-by';
import { compareNaturally, counted, formatNumber, namesText } from '../shared/text';
import type { PassAction } from './pass';

const MOST_NAMED = 4;

export const STATUS_LABELS: Record<SeenPass['status'], string> = {
  active: 'Active',
  ended: 'Ended',
  suspended: 'Needs confirming',
  stopped: 'Stopped',
};

/** It steers nothing, so it has no card. */
export const isKey = ({ may }: Pick<SeenPass, 'may'>): boolean =>
  may.every((action) => action === 'read');

function volumeText({ volumeRange: range }: SeenPass): string {
  if (!range || (!range.min && range.max === 100)) return 'Volume';
  return range.min ? `Volume ${rangeLabel(range)}` : `Volume up to ${range.max}%`;
}

export function actionText(action: PassAction, pass: SeenPass): string {
  if (action === 'volume') return volumeText(pass);
  if (action === 'mix')
    return pass.mixes.length > MOST_NAMED
      ? counted(pass.mixes.length, 'mix')
      : `${pass.mixes.length > 1 ? 'Mixes' : 'Mix'}: ${pass.mixes.join(', ')}`;
  return { mute: 'Mute', skip: 'Skip', read: 'Read, for scripts' }[action];
}

/** A time is given only where the pass does not last to the end of its day. */
export function endLabel(expiresAt: string): string {
  const end = new Date(expiresAt);
  const isWholeDay = end.getHours() === 23 && end.getMinutes() === 59;
  return isWholeDay ? dayLabel(end.getTime() / 1000) : momentLabel(end.getTime());
}

export interface Whereabouts {
  /** The first few. */
  stores: { name: string; locationId: string | null }[];
  /** The words around them. */
  before: string;
  after: string;
}

/** Its store and its rooms or, where it has several stores, their names. */
export function whereaboutsOf(
  { players }: Pick<SeenPass, 'players'>,
  byKey: ReadonlyMap<string, Player>,
): Whereabouts {
  const known = players.flatMap((key) => byKey.get(key) ?? []);
  const count = players.length ? counted(players.length, 'room') : 'No rooms left';
  if (!known.length) return { before: count, stores: [], after: '' };
  const stores = [...groupBy(known, placeKeyOf).values()]
    .flatMap(([one]) => (one ? { name: storeNameOf(one), locationId: one.locationId } : []))
    .sort((a, b) => compareNaturally(a.name, b.name));
  if (stores.length > 1 || known.length < players.length) {
    const more = stores.length - MOST_NAMED;
    const after = more > 0 ? ` · and ${formatNumber(more)} more` : '';
    return { before: `${count}: `, stores: stores.slice(0, MOST_NAMED), after };
  }
  const rooms = namesText(known.map(roomNameOf).sort(compareNaturally), MOST_NAMED);
  return { before: '', stores, after: rooms === stores[0]?.name ? '' : `: ${rooms}` };
}

/** The same for a card, which leaves out a store that the pass's name has. */
export function roomsText(
  pass: Pick<SeenPass, 'name' | 'players'>,
  byKey: ReadonlyMap<string, Player>,
): string {
  const { before, stores, after } = whereaboutsOf(pass, byKey);
  const names = stores.map(({ name }) => name).join(' · ');
  return !before && after && pass.name.endsWith(`, ${names}`)
    ? after.replace(': ', '')
    : before + names + after;
}

/** Why it does less than it says, if it does. */
export function troubleText({ status, madeBy, missing, players }: SeenPass): string | null {
  if (status === 'stopped')
    return madeBy.isCaller
      ? 'It works again when you turn Autopilot on.'
      : `${madeBy.name} has Autopilot off. Replace it to run it yourself.`;
  if (status === 'ended' || !missing.length) return null;
  return players.length
    ? `It has lost ${counted(missing.length, 'room')} that you no longer have.`
    : 'You no longer have any of its rooms, so it does nothing.';
}

export const searchTextsOf = (pass: SeenPass, byKey: ReadonlyMap<string, Player>): string[] => [
  pass.name,
  pass.madeBy.name,
  STATUS_LABELS[pass.status],
  ...pass.players.flatMap((key) => {
    const player = byKey.get(key);
    return player ? [storeNameOf(player), roomNameOf(player), player.storeNumber ?? ''] : [];
  }),
];
