import type { SharedGroup } from '../../contract/autopilot/groups';
import type { SeenPlan } from '../../contract/autopilot/plans';
import { playerKey, type Player } from '../../domain/players/player';
import { compareNaturally, counted, formatNumber } from '../../domain/shared/text';
import { dotted } from '../kit/list/tiles';

export const NEW_IDS = { schedule: 'new', event: 'new-event' };

export function runnerText({ runBy, isRunning, isPaused }: SeenPlan): string {
  const name = runBy.isCaller ? 'you' : (runBy.name ?? 'a colleague');
  if (!isRunning) return `Not running: ${name} ${runBy.isCaller ? 'have' : 'has'} Autopilot off`;
  return isPaused ? `Paused · Run by ${name}` : `Run by ${name}`;
}

export function noteOn(plan: SeenPlan, groups: SharedGroup[]): string {
  const { kind, players, missing, hasOthers, everyone, group } = plan;
  const everywhere = kind === 'schedule' ? 'Default for every store' : 'Every store';
  const groupName = groups.find(({ id }) => id === group)?.name;
  return dotted(
    everyone ? everywhere : group ? `Group${groupName ? `: ${groupName}` : ''}` : '',
    counted(players.length, 'room'),
    missing.length ? `${formatNumber(missing.length)} more missing from your account` : '',
    hasOthers ? 'also runs in stores that are not yours' : '',
    runnerText(plan),
  );
}

export const inTitleOrder = (players: Player[]): Player[] =>
  [...players].sort((a, b) => compareNaturally(a.title, b.title));

/** The players of these keys that the list has. */
export function listedOf(keys: string[], players: Player[]): Player[] {
  const wanted = new Set(keys);
  return players.filter((player) => wanted.has(playerKey(player)));
}
