import { fireEvent, screen } from '@testing-library/react';
import { of } from 'rxjs';
import { expect, it } from 'vitest';
import { FIRST_TASKS } from '../../domain/overview/first-tasks';
import { playerKey } from '../../domain/players/player';
import { Failure } from '../../domain/shared/failure';
import { Account } from '../../services/account/account';
import { FirstTasks } from '../../services/overview/first-tasks';
import { taskChecks } from '../../services/overview/task-checks';
import { CHAIN } from '../../testing/groups-app';
import { renderIn } from '../../testing/render';
import { workspaceWith } from '../../testing/test-app';
import { NEW_IDS } from '../schedules/plan-parts';
import { FirstTasksCard } from './first-tasks-card';

const WEEK = [{ days: [1], start: '09:00', end: '17:00' }];
const ALL_DONE = {
  link: { status: 'on' },
  table: { everyone: { week: WEEK }, stores: [] },
  plans: [{ kind: 'schedule', everyone: true, players: [] }],
  passes: [{}],
};

/** An account that has done nothing, until a test changes what is `held`. */
function newAccount(config: object = { autopilotUrl: '/autopilot' }) {
  const app = workspaceWith({ players: CHAIN, isAway: true, config });
  const held = {
    link: { status: 'off' },
    table: { everyone: {}, stores: [] },
    plans: [],
    passes: [],
    settings: { alerts: [] },
  };
  const api = Object.fromEntries(
    Object.keys(held).map((name) => [name, app.network.call(name, () => held[name])]),
  );
  const service = new FirstTasks(of(taskChecks(api, api, api, api)), app.store, app.get(Account));
  app.container.bind(FirstTasks).toConstantValue(service);
  let view;
  function visit(changes = {}) {
    view?.unmount();
    Object.assign(held, changes);
    view = renderIn(app, <FirstTasksCard players={CHAIN} />);
    view.advance();
  }
  return { visit, asked: () => app.network.sent('link').length };
}

const card = () => screen.queryByRole('region', { name: 'Get started' });
const left = () => screen.queryAllByRole('link').map(({ textContent }) => textContent);

it('ticks each task off, and asks no more once all are done', () => {
  const { visit, asked } = newAccount();
  visit();
  expect(left()).toEqual([
    'Turn Autopilot on',
    'Set store hours',
    'Set a default schedule',
    'Make a staff pass',
  ]);
  visit({ link: ALL_DONE.link, passes: ALL_DONE.passes });
  expect(left()).toEqual(['Set store hours', 'Set a default schedule']);
  expect(card().textContent).toMatch('2 of 4 done');
  expect(card().textContent).not.toMatch('Turn Autopilot on');
  visit(ALL_DONE);
  expect(card()).toBeNull();
  visit({ passes: [] });
  expect([card(), asked()]).toEqual([null, 3]);
});

it('takes hours and schedules that reach every store in place of defaults', () => {
  const { visit } = newAccount();
  const covering = (some) => {
    const players = some.map(playerKey);
    return {
      table: { everyone: {}, stores: [{ players, week: WEEK }] },
      plans: [{ kind: 'schedule', players }],
    };
  };
  visit(covering(CHAIN.slice(1)));
  expect(left()).toHaveLength(4);
  visit(covering(CHAIN));
  expect(left()).toEqual(['Turn Autopilot on', 'Make a staff pass']);
});

it('stays dismissed', () => {
  const { visit } = newAccount();
  visit();
  fireEvent.click(screen.getByRole('button', { name: 'Dismiss' }));
  expect(card()).toBeNull();
  visit();
  expect(card()).toBeNull();
});

it('keeps the last ticks while Autopilot cannot be asked, and says so', () => {
  const { visit } = newAccount();
  visit({ link: ALL_DONE.link });
  visit({ link: new Failure('timeout') });
  expect(card().textContent).toMatch(/1 of 4 done.*may be out of date/);
});

it.each([
  [['passes'], ['Turn Autopilot on', 'Set store hours', 'Set a default schedule', 'Set an alert']],
  [['schedules'], ['Turn Autopilot on', 'Make a staff pass', 'Set an alert']],
  [['schedules', 'passes', 'alerts'], []],
])('offers only what is left without %s', (hiddenSections, titles) => {
  newAccount({ autopilotUrl: '/autopilot', hiddenSections }).visit();
  expect(left()).toEqual(titles);
});

it('asks nothing without Autopilot', () => {
  const { visit, asked } = newAccount({});
  visit();
  expect([card(), asked()]).toEqual([null, 0]);
});

it('leads to the editor of a new schedule', () =>
  expect(FIRST_TASKS.defaultSchedule.path).toBe(`/schedules/${NEW_IDS.schedule}?everyone`));
