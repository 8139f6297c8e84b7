import { fireEvent, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { GroupsApi } from '../../ports/groups-api';
import { aLink, anOffPlanRoom, autopilotWith } from '../../testing/autopilot-app';
import { aPlayer } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import { installWithFakes } from '../../testing/test-app';
import { sharedGroups } from '../../wiring/features/shared-groups';
import { SchedulesPage } from './schedules-page';

function open(changes, answers = {}, path?) {
  const room = anOffPlanRoom();
  let link = aLink({ leftRooms: [room], ...changes });
  const app = autopilotWith(
    {
      link: () => link,
      plans: () => [],
      offPlan: () => [room],
      prove: () => (link = { ...link, isProved: true }),
      turnOff: () => (link = aLink({ status: 'off' })),
      ...answers,
    },
    { players: [aPlayer({ muted: true })] },
  );
  installWithFakes(app.container, sharedGroups, (container) =>
    container.rebind(GroupsApi).toConstantValue({ groups: app.network.call('groups', () => []) }),
  );
  const { advance } = renderIn(app, <SchedulesPage />, path);
  const settle = () => [1, 2].forEach(() => advance());
  settle();
  function press(name) {
    fireEvent.click(screen.getByRole('button', { name }));
    settle();
  }
  return { ...app, advance, press };
}

it.each(['closing', 'refused', 'on'])('names a room once while the link is %s', (status) => {
  open({ status, ...(status === 'on' && { leftRooms: [] }) });
  expect(screen.getAllByText(/is still muted; Night ended/)).toHaveLength(1);
});

it('says nothing of an Autopilot that works', () => {
  open({ leftRooms: [] });
  expect(document.body.textContent).not.toMatch(/Autopilot is on|Turn Autopilot off/);
});

it('shows a problem above the page', () => {
  open({ problem: 'The music service is not answering.' });
  expect(screen.getByText('Autopilot has a problem').nextSibling.textContent).toBe(
    'The music service is not answering.',
  );
});

it('says why the link has stopped', () => {
  open({ status: 'refused', problem: 'The key to your password is lost.' });
  screen.getByText('The key to your password is lost. Enter your current one.');
});

it('gives the date of a backup that was restored', () => {
  open({ restoredFrom: new Date(2027, 0, 4, 1, 30).toISOString() });
  screen.getByText(/are as they were on Mon, Jan 4, 1:30 AM\./);
});

it('stops without waiting for a room', () => {
  const { press, network } = open({ status: 'closing' });
  screen.getByText(/It waits up to a day for these rooms/);
  press('Stop now');
  press('Yes, stop now');
  expect(network.sent('turnOff')).toEqual([[true]]);
  screen.getByRole('button', { name: 'Turn Autopilot on' });
});

it('takes the password of a later sign-in to stop now, and turns nothing on', () => {
  const { press, network } = open({ status: 'closing', isProved: false });
  press('Stop now');
  press('Yes, stop now');
  fireEvent.change(screen.getByLabelText('Password'), { target: { value: 'Secret' } });
  press('Continue');
  expect([network.sent('prove'), network.sent('turnOff')]).toEqual([[['Secret']], [[true]]]);
});

it('asks ever less often while it waits', () => {
  const { advance, network } = open({ status: 'closing' });
  advance(600_000);
  const before = network.sent('link').length;
  advance(300_000);
  expect(network.sent('link').length - before).toBe(10);
});
