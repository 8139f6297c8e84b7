import type { HoursTable } from '../../contract/autopilot/hours';
import { isInstalled, playerKey, type Player } from '../players/player';
import { namesOf } from '../shared/form';
import { pathTo } from '../shared/paths';
import type { SectionId } from '../shared/sections';

const MOST_TASKS = 4;

/** What a new account does first, in order. */
export const FIRST_TASKS = {
  autopilot: {
    title: 'Turn Autopilot on',
    why: 'Autopilot runs your music and watches your stores while you are away.',
    path: pathTo('settings'),
  },
  hours: {
    title: 'Set store hours',
    why: 'Schedules and alerts then know when each store is open.',
    path: `${pathTo('schedules')}?tab=zones`,
  },
  defaultSchedule: {
    title: 'Set a default schedule',
    why: 'One week of music for every store, and for any that you add.',
    path: `${pathTo('plan', 'new')}?everyone`,
  },
  pass: {
    title: 'Make a staff pass',
    why: 'Staff scan a card to steer the music, with no sign-in.',
    path: pathTo('newPass'),
  },
  alert: {
    title: 'Set an alert',
    why: 'Hear of it when a store’s player goes offline.',
    path: pathTo('alerts'),
  },
};

export type FirstTask = keyof typeof FIRST_TASKS;

const SECTION_OF = {
  hours: 'schedules',
  defaultSchedule: 'schedules',
  pass: 'passes',
  alert: 'alerts',
} as const;

/** Turning Autopilot on is offered only where it leads to something. */
export function tasksFor(mayOpen: (section: SectionId) => boolean): FirstTask[] {
  const open = namesOf(SECTION_OF).filter((task) => mayOpen(SECTION_OF[task]));
  return open.length ? (['autopilot', ...open] satisfies FirstTask[]).slice(0, MOST_TASKS) : [];
}

/** For an account that has set each store by itself, and so needs no default. */
function coversEveryStore(keys: string[], players: Player[]): boolean {
  const covered = new Set(keys);
  return (
    covered.size > 0 &&
    players.every((player) => !isInstalled(player.typeId) || covered.has(playerKey(player)))
  );
}

export const hasHours = ({ everyone, stores }: HoursTable, players: Player[]): boolean =>
  Boolean(everyone.week?.length) ||
  coversEveryStore(
    stores.flatMap((store) => (store.week.length ? store.players : [])),
    players,
  );

export function hasDefaultSchedule(
  plans: { kind: string; everyone?: true; players: string[] }[],
  players: Player[],
): boolean {
  const schedules = plans.filter(({ kind }) => kind === 'schedule');
  return (
    schedules.some(({ everyone }) => everyone) ||
    coversEveryStore(
      schedules.flatMap((plan) => plan.players),
      players,
    )
  );
}
