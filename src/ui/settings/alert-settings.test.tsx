import { screen, within } from '@testing-library/react';
import { NEVER, of, throwError } from 'rxjs';
import { expect, it, vi } from 'vitest';
import { NEW_ALERT } from '../../domain/history/alert-form';
import { Failure } from '../../domain/shared/failure';
import { Alerting } from '../../services/history/alerting';
import { HistoryReads } from '../../services/history/history-reads';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { SharedGroups } from '../../services/schedules/shared-groups';
import { Toasts } from '../../services/shared/toasts';
import { aLink, autopilotWith } from '../../testing/autopilot-app';
import { renderIn } from '../../testing/render';
import { ReportTab } from '../history/report-tab';
import { AutopilotSettings } from './autopilot-settings';

const EAST = { id: 'east', name: 'East', players: ['1-1'] };

function show(view, changes = {}, link = {}, all = () => of([EAST])) {
  let settings = {
    alerts: [{ ...NEW_ALERT, name: 'Mine' }],
    revision: 1,
    report: null,
    linkMail: true,
    mailTo: 'a@example.com',
    webhookHosts: ['example.com'],
    signingKey: null,
    ...changes,
  };
  const app = autopilotWith(
    { link: () => aLink(link), saved: () => [] },
    { config: { autopilotUrl: '/autopilot' } },
  );
  const api = {
    settings: () => of(settings),
    save: (next) => of((settings = { ...next, groupNames: { east: 'East' } })),
    replaceSigningKey: () => of({ ...settings, signingKey: 'whsec_new' }),
    deliveries: () => of({ rows: [], nextPage: null }),
  };
  const alerting = new Alerting(api, app.get(AutopilotLink), app.get(Toasts));
  app.container.bind(Alerting).toConstantValue(alerting);
  app.container.bind(HistoryReads).toConstantValue({ report: () => NEVER });
  app.container.bind(SharedGroups).toConstantValue({ all });
  const shown = renderIn(app, view);
  shown.advance();
  return { ...shown, saved: () => settings };
}
const button = (name) => screen.getByRole('button', { name });

it('says that no mail server is set, and neither promises mail nor asks for it', async () => {
  const { container, user } = show(<AutopilotSettings />, { mailTo: null });
  expect(container.textContent).toContain('No mail server is set');
  expect(container.textContent).not.toMatch(/a@example.com|weekly report/);
  await user.click(button('New alert'));
  await user.click(button('Save alert'));
  expect(screen.getByRole('dialog').textContent).toContain('Give a webhook’s address');
});

it.each([true, false])('offers the report by e-mail only with a mail server: %s', (canMail) => {
  show(<ReportTab players={[]} query={{}} onChange={() => {}} />, {}, { canMail });
  expect(screen.queryByText('Get it by e-mail') !== null).toBe(canMail);
});

it('says which alert has lost its webhook', () => {
  show(<AutopilotSettings />, {
    alerts: [{ ...NEW_ALERT, name: 'Mine', goneWebhookHost: 'example.com' }],
  });
  expect(screen.getByRole('listitem', { name: 'Mine' }).textContent).toContain(
    'example.com answered that the address has gone',
  );
});

const choose = (user, name, option) =>
  user.selectOptions(screen.getByRole('combobox', { name }), option);

it('saves a new alert for a group, with both kinds of news of rooms', async () => {
  const { user, saved } = show(<AutopilotSettings />, { alerts: [] });
  await user.click(button('New alert'));
  await user.type(screen.getByLabelText('Name'), 'A');
  await choose(user, 'Shared group', 'East');
  expect(screen.queryByLabelText(/All my stores/)).toBeNull();
  await user.click(screen.getByRole('radio', { name: 'All hours' }));
  await user.click(button('Save alert'));
  expect(saved().alerts).toMatchObject([
    { group: 'east', players: null, hours: 'all', tellsOfMutes: true, tellsOfRange: true },
  ]);
  expect(screen.getByRole('listitem', { name: 'A' }).textContent).toMatch(/East.*muted by hand/s);
});

it('keeps the report’s hours with a new group, and its group with new hours', async () => {
  const { user, saved } = show(<AutopilotSettings />, { report: { hours: 'all' } });
  await choose(user, 'The report covers', 'East');
  expect(saved().report).toEqual({ hours: 'all', group: 'east' });
  await user.click(button('All hours'));
  await user.click(screen.getByRole('radio', { name: 'Each store’s hours' }));
  await user.click(button('Done'));
  expect(saved().report).toEqual({ hours: null, group: 'east' });
});

it('says that an alert and a report whose group has gone cover all stores', () => {
  show(<AutopilotSettings />, {
    alerts: [{ ...NEW_ALERT, name: 'Mine', group: 'gone' }],
    report: { hours: null, group: 'gone' },
    groupNames: {},
  });
  within(screen.getByRole('listitem', { name: 'Mine' })).getByText(/covers all your stores/);
  expect(screen.getByRole('region', { name: 'Report and e-mail' }).textContent).toContain(
    'report covers all your stores',
  );
});

it('keeps an alert’s group while the groups cannot be loaded, and loads them again', async () => {
  const all = vi.fn(() => of([EAST])).mockReturnValueOnce(throwError(() => new Failure('network')));
  const alerts = [{ ...NEW_ALERT, name: 'Mine', group: 'west' }];
  const { user } = show(<AutopilotSettings />, { alerts, groupNames: { west: 'West' } }, {}, all);
  await user.click(button('Edit'));
  const select = () => screen.getByRole('combobox', { name: 'Shared group' });
  expect(select().selectedOptions[0].text).toBe('West');
  await user.click(button('Load the groups again'));
  expect([...select().options].map(({ text }) => text)).toEqual(['None', 'West', 'East']);
});

it('copies the signing key, shows it only when asked, and replaces it', async () => {
  const { container, user } = show(<AutopilotSettings />, { signingKey: 'whsec_old' });
  await user.click(button('Copy key'));
  expect(await navigator.clipboard.readText()).toBe('whsec_old');
  expect(container.textContent).not.toContain('whsec_');
  for (const name of ['Show key', 'Replace key', 'Replace it']) await user.click(button(name));
  expect(container.textContent).toContain('whsec_new');
});
