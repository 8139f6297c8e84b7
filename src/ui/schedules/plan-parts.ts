import type { SharedGroup } from '../../contract/autopilot/groups';
import type { SeenPlan } from '../../contract/autopilot/plans';
import { playerKey, type Player } from '../../domain/players/player';
import { compareNaturally, counted, formatNumber } from '../../domain/shared/text';
import { dotted } from '../kit/list/tiles';

export const NEW_IDS = { schedule: 'new', event: 'new-event' };

export function runnerText({ runBy, isRunning, isPaused }: SeenPlan): string {
  const name = runBy.isCaller ? 'you' : (runBy.name ?? 'a colleague');
  if (!isRunning) return `Not running: ${name} ${runBy.isCaller ? 'have' : 'has'} Autopilot off`;
  const account = `under ${runBy.isCaller ? 'your' : `${name}’s`} account`;
  return isPaused ? `Paused · Kept ${account}` : `Runs automatically, ${account}`;
}

function roomsText({ players }: SeenPlan, winners: SeenPlan[]): string {
  const [first] = winners;
  if (!first) return counted(players.length, 'room');
  const kept = winners.every((one) => one === first) ? `“${first.name}”` : 'other schedules';
  return dotted(
    `${formatNumber(players.length - winners.length)} of ${counted(players.length, 'room')}`,
    `${formatNumber(winners.length)} ${winners.length === 1 ? 'keeps' : 'keep'} ${kept}`,
  );
}

/** `winners` has, for each of its rooms that follows another schedule, that schedule. */
export function noteOn(plan: SeenPlan, groups: SharedGroup[], winners: SeenPlan[] = []): string {
  const { kind, missing, hasOthers, everyone, group } = plan;
  const everywhere = kind === 'schedule' ? 'Default for every store' : 'Every store';
  const groupName = groups.find(({ id }) => id === group)?.name;
  return dotted(
    everyone ? everywhere : group ? `Group${groupName ? `: ${groupName}` : ''}` : '',
    roomsText(plan, winners),
    missing.length ? `${formatNumber(missing.length)} more missing from your account` : '',
    hasOthers ? 'also runs in stores that are not yours' : '',
    plan.runBy.isCaller && plan.isRunning ? (plan.isPaused ? 'Paused' : '') : runnerText(plan),
  );
}

export const inTitleOrder = (players: Player[]): Player[] =>
  [...players].sort((a, b) => compareNaturally(a.title, b.title));

/** The players of these keys that the list has. */
export function listedOf(keys: string[], players: Player[]): Player[] {
  const wanted = new Set(keys);
  return players.filter((player) => wanted.has(playerKey(player)));
}
