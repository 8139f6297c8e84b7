import type { SeenPass } from '../../contract/autopilot/passes';
import { rangeLabel } from '../playback/volume-range';
import type { Player } from '../players/player';
import { roomNameOf, storeNameOf } from '../players/room-name';
import { placeKeyOf } from '../schedules/planner';
import { dayLabel, momentLabel } from '../shared/dates';
import { groupBy } from '../shared/group-by';
import { compareNaturally, counted, namesText } from '../shared/text';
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

/** Its store and its rooms or, where it has several stores, their names. A store that the pass's name has is left out. */
export function roomsText(
  { name, players }: Pick<SeenPass, 'name' | 'players'>,
  byKey: ReadonlyMap<string, Player>,
): string {
  const known = players.flatMap((key) => byKey.get(key) ?? []);
  const [first] = known;
  if (!first) return players.length ? counted(players.length, 'room') : 'No rooms left';
  const listed = (names: string[]) => namesText(names.sort(compareNaturally), MOST_NAMED);
  const stores = [...groupBy(known, placeKeyOf).values()].flatMap(([one]) =>
    one ? storeNameOf(one) : [],
  );
  if (stores.length > 1 || known.length < players.length)
    return `${counted(players.length, 'room')}: ${listed(stores)}`;
  const [store, rooms] = [storeNameOf(first), listed(known.map(roomNameOf))];
  return name.endsWith(`, ${store}`) || store === rooms ? rooms : `${store}: ${rooms}`;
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
