import { expect, it } from 'vitest';
import { deliveriesCsv } from './deliveries';

it('writes a row for each delivery, and no formula from another server’s words', () => {
  const delivery = { at: '2027-01-04T10:00:00Z', subject: 'Test', to: 'example.com', tries: 2 };
  const csv = deliveriesCsv([{ ...delivery, status: 'failed', result: '=1+1', nextTryAt: null }]);
  expect(csv.replaceAll('"', '').trim().split(/\r?\n/).at(-1)).toBe(
    "2027-01-04 10:00:00,Test,example.com,Not delivered,2,'=1+1,",
  );
});
