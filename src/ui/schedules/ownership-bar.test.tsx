import { fireEvent, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { PlanOwnershipApi } from '../../ports/plan-ownership-api';
import { autopilotWith } from '../../testing/autopilot-app';
import { aPlayer } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import { installWithFakes } from '../../testing/test-app';
import schedules from '../../wiring/features/schedules';
import { OwnershipBar } from './ownership-bar';

const PLAN = {
  kind: 'schedule',
  id: 'w',
  name: 'Week',
  isRunning: true,
  hasOthers: false,
  runBy: { name: 'Demo Lead', isCaller: false },
};

function open(changes = {}) {
  const app = autopilotWith({});
  const { network } = app;
  installWithFakes(app.container, schedules, (container) =>
    container.rebind(PlanOwnershipApi).toConstantValue({
      pause: network.call('pause', () => null),
      takeOver: network.call('takeOver', () => null),
      previewTakeover: network.call('preview', () => ({ adds: ['1-1'], drops: ['Pier - Bar'] })),
    }),
  );
  const [players, onChanged] = [[aPlayer({ locationName: 'Airport' })], vi.fn()];
  const { advance } = renderIn(
    app,
    <OwnershipBar plan={{ ...PLAN, ...changes }} {...{ players, onChanged }} />,
  );
  function press(name) {
    fireEvent.click(screen.getByRole('button', { name }));
    advance();
    advance();
  }
  return { network, onChanged, press };
}

it('names the stores that a takeover adds and drops, before it can be made', () => {
  const { network, onChanged, press } = open({ isRunning: false });
  screen.getByText('Not running: Demo Lead has Autopilot off');
  network.fail('preview', 'server', 1);
  press('Take over');
  expect(screen.queryByRole('button', { name: 'Take it over' })).toBeNull();
  press('Try again');
  screen.getByText('It will also run in 1 room: Airport');
  screen.getByText(/will stop in 1 room.*Pier - Bar/);
  press('Take it over');
  expect([network.sent('takeOver').length, onChanged.mock.calls.length]).toEqual([1, 1]);
});

it('offers to move the stores when resuming meets a clash', () => {
  const { network, onChanged, press } = open({ isPaused: true });
  network.fail('pause', 'refused', 1, {
    serverMessage: '“Other” is the schedule of Airport already.',
    body: { reason: 'clash', canMove: true },
  });
  press('Resume');
  press('Resume it');
  screen.getByText(/“Other” is the schedule of Airport/);
  expect(onChanged).not.toHaveBeenCalled();
  press('Move those stores to this plan');
  expect(network.sent('pause').map(([, ...rest]) => rest)).toEqual([
    [false, false],
    [false, true],
  ]);
});

it('offers only a copy of a plan that has others’ stores', () => {
  open({ hasOthers: true });
  expect([
    screen.queryAllByRole('button'),
    screen.getByRole('link', { name: 'Copy' }).getAttribute('href'),
  ]).toEqual([[], '/schedules/new?copy=w']);
});
