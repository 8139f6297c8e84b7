import { fireEvent, screen } from '@testing-library/react';
import { Route, Routes } from 'react-router-dom';
import { expect, it } from 'vitest';
import { isoOf } from '../../domain/schedules/autopilot';
import { AutopilotApi } from '../../ports/autopilot-api';
import { START_S } from '../../testing/builders';
import { MemoryStore } from '../../testing/fake-browser';
import { renderIn } from '../../testing/render';
import { installWithFakes, workspaceWith } from '../../testing/test-app';
import { autopilot } from '../../wiring/features/autopilot';
import board from '../../wiring/features/board';
import { PlanPage } from './plan-page';

const PARTY = {
  kind: 'event',
  id: 'p',
  name: 'Party',
  players: ['1-1'],
  start: '2027-03-05T19:00',
  end: '2027-03-05T22:00',
  volume: 70,
  revision: 1,
  isRunning: true,
  hasOthers: false,
};

function open(plan, store?) {
  const app = workspaceWith({ store });
  const { network, container } = app;
  installWithFakes(container, { needs: [board, autopilot] }, () =>
    container.rebind(AutopilotApi).toConstantValue({
      link: network.call('link', () => ({
        status: 'on',
        isProved: true,
        rateLimit: null,
        now: isoOf(START_S * 1000),
      })),
      plans: network.call('plans', () => [plan]),
      timeZones: network.call('timeZones', () => ({})),
      save: network.call('save', () => {}),
    }),
  );
  const view = renderIn(
    app,
    <Routes>
      <Route path="/schedules/:id" element={<PlanPage />} />
      <Route path="*" element={null} />
    </Routes>,
    '/schedules/p',
  );
  view.advance();
  function press(name) {
    fireEvent.click(screen.getByRole('button', { name }));
    view.advance();
  }
  function save() {
    press('Preview and save');
    press('Save event');
    return network.sent('save').at(-1)[0];
  }
  return { ...app, ...view, press, save };
}

const setVolume = (value) =>
  fireEvent.change(screen.getByLabelText('Volume, %'), { target: { value } });

it("saves a draft over a colleague's later change only when told to", () => {
  const first = open(PARTY);
  setVolume('80');
  first.unmount();
  const { save, press, network, address } = open(
    { ...PARTY, name: 'Big party', revision: 2 },
    first.store,
  );
  network.fail('save', 'refused', 1, {
    status: 409,
    serverMessage: 'Somebody has changed this event.',
  });
  expect(save()).toMatchObject({ revision: 1 });
  expect(address()).toBe('/schedules/p');
  press('Keep my changes');
  expect(save()).toMatchObject({ name: 'Big party', volume: 80, revision: 2 });
  expect(address()).toBe('/schedules');
});

const CONFLICT = 'Somebody has changed this event since you began';

function openReleasedDraft(plan) {
  const store = new MemoryStore();
  store.write('draft.7.plan.p', { volume: '80', revision: '1' });
  return open(plan, store);
}

it('opens a draft as the released version stored it', () => {
  const { save } = openReleasedDraft(PARTY);
  expect(screen.queryByText(CONFLICT)).toBeNull();
  expect(save()).toMatchObject({ volume: 80, revision: 1 });
});

it('stays behind through further edits, and starts afresh on "Take theirs"', () => {
  const { press, save } = openReleasedDraft({ ...PARTY, volume: 50, revision: 2 });
  setVolume('85');
  expect(screen.queryByText(CONFLICT)).not.toBeNull();
  press('Take theirs');
  expect(screen.queryByText(CONFLICT)).toBeNull();
  expect(save()).toMatchObject({ volume: 50, revision: 2 });
});

it('names what is wrong, and previews nothing until it is right', () => {
  const { press } = open(PARTY);
  setVolume('0');
  press('Preview and save');
  expect([
    screen.getByText('Enter a volume from 1 to 100').tagName,
    screen.queryByRole('dialog'),
  ]).toEqual(['P', null]);
});

it('offers no saving of a plan that has players of others', () => {
  open({ ...PARTY, hasOthers: true });
  expect(screen.queryByRole('button', { name: /save|Delete/ })).toBeNull();
});
