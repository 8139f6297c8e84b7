import { expect, it } from 'vitest';
import { franchiseApp } from '../../testing/franchise-app';
import { publishRelease } from '../../testing/release';
import { renderIn } from '../../testing/render';
import ReceiptCard from './receipt-card';

it('puts off the self-update, which would take the receipt away', () => {
  const app = franchiseApp();
  const receipt = { label: 'CC xx111', stores: ['Store 1'], atMs: 0 };
  const { unmount, advance } = renderIn(app, <ReceiptCard receipt={receipt} />);
  publishRelease(app);
  expect(app.page.reloads).toBe(0);
  unmount();
  advance(10_000);
  expect(app.page.reloads).toBe(1);
});
