import { weekLines } from '../../src/domain/schedules/hours-wording';
import type { Plan } from '../../src/domain/schedules/plan';
import type { StoreHours } from '../../src/domain/schedules/store-hours';
import { pathTo } from '../../src/domain/shared/paths';
import { counted, namesText } from '../../src/domain/shared/text';
import { saying, type Message } from './messages';

const MOST_NAMED = 50;
const SEE_PLANS = { label: 'See the plans', path: pathTo('schedules') };

const lineOn = ({ id, name }: Plan, text: string) => ({
  lead: name,
  text,
  path: pathTo('plan', id),
});

export const clashMessage = (
  clashes: { plan: Plan; winner: Plan; stores: string[] }[],
): Message => ({
  type: 'plans',
  subject: `${counted(new Set(clashes.map(({ plan }) => plan)).size, 'plan')} of yours cannot run in every store`,
  sections: [
    {
      lines: clashes.map(({ plan, winner, stores }) =>
        lineOn(plan, `“${winner.name}” is older, and wins in ${namesText(stores, MOST_NAMED)}.`),
      ),
    },
    saying('To let yours run there, save it again and move those stores to it.'),
  ],
  action: SEE_PLANS,
});

export const movedMessage = (
  plan: Plan,
  by: string,
  stores: string,
  isPaused: boolean,
): Message => ({
  type: 'plans',
  subject: isPaused ? 'A plan of yours has been paused' : 'Stores have left a plan of yours',
  sections: [{ lines: [lineOn(plan, `${by} has moved these stores to another plan: ${stores}.`)] }],
  action: SEE_PLANS,
});

export const stoppedPlansMessage = (plans: Plan[], author = 'A colleague'): Message => ({
  type: 'plans',
  subject: `${counted(plans.length, 'plan')} for your stores ${plans.length > 1 ? 'have' : 'has'} stopped`,
  sections: [
    { lines: plans.map((plan) => lineOn(plan, `${author} ran it, and their Autopilot is off.`)) },
    saying('Take a plan over to let it go on, or make one of your own.'),
  ],
  action: SEE_PLANS,
});

/** It names no plan, since its reader may have bought these stores. */
export const leftStoresMessage = (stores: string[]): Message => ({
  type: 'plans',
  subject: `A schedule has stopped in ${counted(stores.length, 'store')}`,
  sections: [
    saying(
      `Whoever ran it no longer has ${namesText(stores, MOST_NAMED)}.`,
      'Make a schedule of your own if these stores need one.',
    ),
  ],
  action: SEE_PLANS,
});

export const newStoresMessage = (
  stores: { name: string; timeZone: string; hours?: StoreHours }[],
): Message => ({
  type: 'plans',
  subject: `Check the hours of ${counted(stores.length, 'new store')}`,
  sections: [
    {
      lines: stores.map(({ name, timeZone, hours }) => ({
        lead: name,
        text: hours?.week.length
          ? `It has inherited these hours, in ${timeZone} time: ${weekLines(hours.week).join('; ')}.`
          : `It goes by ${timeZone} time. It has no hours, and so never counts as closed.`,
      })),
    },
  ],
  action: { label: 'See the store hours', path: `${pathTo('schedules')}?tab=zones` },
});
