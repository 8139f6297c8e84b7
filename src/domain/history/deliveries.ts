import type { Delivery } from '../../contract/autopilot/alerts';
import { toCsv } from '../board/csv';

export const DELIVERY_LABELS: Record<Delivery['status'], string> = {
  delivered: 'Delivered',
  waiting: 'Waiting',
  unconfirmed: 'Not confirmed',
  failed: 'Not delivered',
  cancelled: 'Cancelled',
};

export const deliveriesCsv = (deliveries: Delivery[]): string =>
  toCsv([
    ['Time (UTC)', 'Subject', 'To', 'Status', 'Tries', 'Result', 'Next try (UTC)'],
    ...deliveries.map(({ at, subject, to, status, tries, result, nextTryAt }) => [
      new Date(at),
      subject,
      to,
      DELIVERY_LABELS[status],
      tries,
      result,
      nextTryAt && new Date(nextTryAt),
    ]),
  ]);
