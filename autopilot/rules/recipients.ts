import { BY_MAIL, type Alert, type AlertSettings } from '../../src/domain/history/alerts';

export const NO_ALERTS: AlertSettings = { alerts: [], report: null, linkMail: true };

/** What a mail is about, and so what its stop link stops. */
export const TOPICS = {
  alerts: 'alerts',
  report: 'the weekly report',
  link: 'notices of a refused password, a stopped webhook or plan, new stores and rooms left wrong',
};

export type Topic = keyof typeof TOPICS;

const recipientsOf = ({ byMail, webhookUrl }: Alert): string[] => [
  ...(byMail ? [BY_MAIL] : []),
  ...(webhookUrl ? [webhookUrl] : []),
];

/** Each recipient's alerts, so that it gets one digest whatever their number. */
export function byRecipient<One extends Alert>(alerts: One[]): Map<string, One[]> {
  const recipients = new Set(alerts.flatMap(recipientsOf));
  return new Map(
    [...recipients].map((to) => [to, alerts.filter((alert) => recipientsOf(alert).includes(to))]),
  );
}

export function recipientsFor(topic: Topic, { alerts, report, linkMail }: AlertSettings): string[] {
  if (topic === 'report') return report ? [BY_MAIL] : [];
  const recipients = [...byRecipient(alerts).keys()];
  return topic === 'alerts'
    ? recipients
    : [...(linkMail ? [BY_MAIL] : []), ...recipients.filter((to) => to !== BY_MAIL)];
}

export const withoutMailOf = (topic: Topic, settings: AlertSettings): AlertSettings => ({
  alerts: settings.alerts.map((alert) => ({
    ...alert,
    byMail: alert.byMail && topic !== 'alerts',
  })),
  report: topic === 'report' ? null : settings.report,
  linkMail: settings.linkMail && topic !== 'link',
});

export const withoutWebhook = (url: string, settings: AlertSettings): AlertSettings => ({
  ...settings,
  alerts: settings.alerts.map((alert) =>
    alert.webhookUrl === url
      ? { ...alert, webhookUrl: null, goneWebhookHost: new URL(url).host }
      : alert,
  ),
});
