import { screen } from '@testing-library/react';
import { NEVER, of } from 'rxjs';
import { expect, it } from 'vitest';
import { NEW_ALERT } from '../../domain/history/alert-form';
import { Alerting } from '../../services/history/alerting';
import { HistoryReads } from '../../services/history/history-reads';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Toasts } from '../../services/shared/toasts';
import { aLink, autopilotWith } from '../../testing/autopilot-app';
import { renderIn } from '../../testing/render';
import { AlertsPage } from './alerts-page';
import { ReportTab } from './report-tab';

function show(view, changes = {}, link = {}) {
  const settings = {
    alerts: [{ ...NEW_ALERT, name: 'Mine' }],
    revision: 1,
    report: null,
    linkMail: true,
    mailTo: 'a@example.com',
    webhookHosts: ['example.com'],
    signingKey: null,
    ...changes,
  };
  const app = autopilotWith({ link: () => aLink(link) });
  const api = {
    settings: () => of(settings),
    replaceSigningKey: () => of({ ...settings, signingKey: 'whsec_new' }),
    deliveries: () => of({ rows: [], nextPage: null }),
  };
  const alerting = new Alerting(api, app.get(AutopilotLink), app.get(Toasts));
  app.container.bind(Alerting).toConstantValue(alerting);
  app.container.bind(HistoryReads).toConstantValue({ report: () => NEVER });
  const shown = renderIn(app, view);
  shown.advance();
  return shown;
}
const button = (name) => screen.getByRole('button', { name });

it('says that no mail server is set, and neither promises mail nor asks for it', async () => {
  const { container, user } = show(<AlertsPage />, { mailTo: null });
  expect(container.textContent).toContain('No mail server is set');
  expect(container.textContent).not.toMatch(/By e-mail|weekly report/);
  await user.click(button('New alert'));
  await user.click(button('Save alert'));
  expect(screen.getByRole('dialog').textContent).toContain('Give a webhook’s address');
});

it.each([true, false])('offers the report by e-mail only with a mail server: %s', (canMail) => {
  show(<ReportTab players={[]} query={{}} onChange={() => {}} />, {}, { canMail });
  expect(screen.queryByText('Get it by e-mail') !== null).toBe(canMail);
});

it('says which alert has lost its webhook', () => {
  show(<AlertsPage />, {
    alerts: [{ ...NEW_ALERT, name: 'Mine', goneWebhookHost: 'example.com' }],
  });
  expect(screen.getByRole('listitem', { name: 'Mine' }).textContent).toContain(
    'example.com answered that the address has gone',
  );
});

it('copies the signing key, shows it only when asked, and replaces it', async () => {
  const { container, user } = show(<AlertsPage />, { signingKey: 'whsec_old' });
  await user.click(button('Copy key'));
  expect(await navigator.clipboard.readText()).toBe('whsec_old');
  expect(container.textContent).not.toContain('whsec_');
  for (const name of ['Show key', 'Replace key', 'Replace it']) await user.click(button(name));
  expect(container.textContent).toContain('whsec_new');
});
