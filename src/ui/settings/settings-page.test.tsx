import { fireEvent, screen, within } from '@testing-library/react';
import { of } from 'rxjs';
import { expect, it, vi } from 'vitest';
import { AlertsApi } from '../../ports/alerts-api';
import { GroupsApi } from '../../ports/groups-api';
import { WantedRange } from '../../services/overview/wanted-range';
import { Preferences } from '../../services/shared/preferences';
import { aLink, autopilotWith } from '../../testing/autopilot-app';
import { anOption, aUser } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import { installWithFakes, workspaceWith } from '../../testing/test-app';
import { alerts } from '../../wiring/features/alerts';
import settings from '../../wiring/features/settings';
import { AutopilotSettings } from './autopilot-settings';
import { Deliveries } from './deliveries';
import { SettingsPage } from './settings-page';
import { AutopilotSettingsSlot, DeliveriesSlot } from './slots';

const ALERTS = { alerts: [], revision: 1, report: null, mailTo: 'a@example.com', webhookHosts: [] };
const cards = () => screen.getAllByRole('region').map((card) => card.getAttribute('aria-label'));

function openPlain() {
  const app = workspaceWith();
  installWithFakes(app.container, settings);
  return { ...app, ...renderIn(app, <SettingsPage />) };
}

function openWithAutopilot({ state = {}, isAtAlerts = false, ...setup } = {}) {
  let link = aLink(state);
  const app = autopilotWith(
    { link: () => link, saved: () => [], turnOff: () => (link = aLink({ status: 'off' })) },
    { ...setup, config: { autopilotUrl: '/autopilot', ...setup.config } },
  );
  installWithFakes(app.container, { needs: [settings, alerts] }, (container) => {
    container.rebind(AutopilotSettingsSlot).toConstantValue({ View: AutopilotSettings });
    container.rebind(DeliveriesSlot).toConstantValue({ View: Deliveries });
    container.rebind(GroupsApi).toConstantValue({ groups: () => of([]) });
    container.rebind(AlertsApi).toConstantValue({
      settings: () => of(ALERTS),
      deliveries: app.network.call('deliveries', () => ({ rows: [], nextPage: null })),
      test: () => of({ status: 'delivered', result: 'OK' }),
    });
  });
  const { advance } = renderIn(app, <SettingsPage isAtAlerts={isAtAlerts} />);
  function press(name?) {
    if (name) fireEvent.click(screen.getByRole('button', { name }));
    advance();
    advance();
  }
  press();
  return { ...app, press };
}

it('holds the range and the shortcuts without Autopilot, and promises no schedule', () => {
  openPlain();
  expect(cards()).toEqual(['Default volume range', 'Keyboard shortcuts']);
  expect(document.body.textContent).not.toContain('Autopilot');
});

it('saves a range for Overview, and never one that is upside down', () => {
  const { get } = openPlain();
  for (const value of ['55', '95'])
    fireEvent.change(screen.getByLabelText('Lowest, %'), { target: { value } });
  expect(get(WantedRange).read()).toEqual({ min: 55, max: 80 });
  expect(screen.getByRole('status').textContent).toBe('55–80% is saved in this browser.');
});

it('turns the shortcuts off', async () => {
  const { get, user } = openPlain();
  await user.click(screen.getByRole('checkbox', { name: 'Use keyboard shortcuts' }));
  expect(get(Preferences).usesShortcuts$.value).toBe(false);
});

it('offers an IT-only user no volume range', () => {
  openWithAutopilot({ user: aUser({ options: [anOption(16)] }) });
  expect(cards()).toEqual([
    'Autopilot',
    'Alerts',
    'Report and e-mail',
    'Keyboard shortcuts',
    'Deliveries',
  ]);
});

it('turns Autopilot off, even where alerts are hidden', () => {
  const { press, network } = openWithAutopilot({ config: { hiddenSections: ['alerts'] } });
  expect(cards()).toEqual(['Autopilot', 'Default volume range', 'Keyboard shortcuts']);
  press('Turn Autopilot off');
  press('Turn off');
  expect(network.sent('turnOff')).toEqual([[false]]);
  within(screen.getByRole('region', { name: 'Autopilot' })).getByText('Autopilot is off');
});

it('reads the deliveries again after a test', () => {
  const { press, network } = openWithAutopilot();
  press('Send a test');
  expect(network.sent('deliveries')).toHaveLength(2);
});

it.each([
  [{ isAtAlerts: true }, ['Alerts']],
  [{ isAtAlerts: true, state: { status: 'refused' } }, []],
  [{}, []],
])('with %j, brings %j into view', (setup, names) => {
  const scroll = vi.spyOn(Element.prototype, 'scrollIntoView').mockClear();
  openWithAutopilot(setup);
  expect(scroll.mock.contexts.map((card) => card.getAttribute('aria-label'))).toEqual(names);
});
