// The words for why a room plays what it does.
import type { NamedPlan, PlannedRange, PlayerStatus } from '../../contract/autopilot/players';
import type { VolumeLimit } from '../playback/volume-limit';
import { rangeLabel } from '../playback/volume-range';

/** Whom a plan covers, which is its rank. */
function rankText({ kind, rank, group }: NamedPlan): string {
  if (rank === 'players') return `this room’s own ${kind}`;
  const article = kind === 'event' ? 'an' : 'the';
  if (rank === 'everyone')
    return kind === 'event' ? 'an event for every store' : 'the default schedule';
  return `${article} ${kind} of ${group ? `the group ${group}` : 'a group'}`;
}

/** What follows a plan's name. Nothing where the name already says it. */
export const rankAfterName = (plan: NamedPlan): string =>
  plan.rank === 'everyone' &&
  plan.kind === 'schedule' &&
  /^(the )?default schedule$/i.test(plan.name ?? '')
    ? ''
    : `, ${rankText(plan)}`;

/** For a room whose player is online and has no track. A plan can choose a mix, but cannot stop one. */
export function noMusicText({ settings }: PlayerStatus): string {
  const mix = settings.find(({ kind, isByHand }) => kind === 'mix' && !isByHand);
  return mix
    ? `“${mix.value}” is planned, but the player is playing nothing. Choose another mix, or contact support.`
    : 'No plan has stopped the music. Choose a mix, or contact support if that does not start it.';
}

const ownerText = ({ name }: NamedPlan) => (name === null ? 'A plan' : `“${name}”`);

/** What each plan allows, for those that narrow the range. */
export function rangeParts({ min, max, minBy, maxBy }: PlannedRange) {
  const lower = { plan: minBy, allows: `no less than ${min}%` };
  const upper = { plan: maxBy, allows: `up to ${max}%` };
  if (min <= 1) return [upper];
  if (max === 100) return [lower];
  if (minBy.id !== maxBy.id) return [lower, upper];
  return [{ plan: maxBy, allows: min === max ? `only ${max}%` : rangeLabel({ min, max }) }];
}

export const limitOf = (range: PlannedRange): VolumeLimit => ({
  min: range.min,
  max: range.max,
  reason: rangeParts(range)
    .map(({ plan, allows }) => `${ownerText(plan)} allows ${allows}`)
    .join(' · '),
});

/** Null where the store's hours explain nothing. */
export function storeText({ store }: PlayerStatus): string | null {
  if (store === 'closed') return 'The store is closed now.';
  return store === 'no-hours'
    ? 'This store has no hours, so “When closed” and blocks that follow opening or closing do nothing here.'
    : null;
}
