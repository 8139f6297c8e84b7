import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { BLANK_METHOD } from '../../domain/payment/method';
import { PaymentsApi } from '../../ports/payments-api';
import { ACCOUNT_PREFIX } from '../../ports/store';
import { Tokenizer } from '../../ports/tokenizer';
import { PaymentMethods } from '../../services/payment/payment-methods';
import { settled } from '../../services/shared/stream';
import { aUser } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import { installWithFakes, workspaceWith } from '../../testing/test-app';
import payment from '../../wiring/features/payment';
import PaymentsPage from './payments-page';

const locations = [
  { id: '10', name: 'Midtown', zones: [] },
  { id: '11', name: 'Quayside', zones: [] },
];

function show(setup = {}) {
  const app = workspaceWith({ ...setup, prepare: ({ server }) => (server.locations = locations) });
  installWithFakes(app.container, payment, (container) => {
    const { network } = app;
    container.rebind(Tokenizer).toConstantValue({ tokenFor: network.call('token', () => 'once') });
    container.rebind(PaymentsApi).toConstantValue({ addMethod: network.call('add', () => {}) });
  });
  const view = renderIn(app, <PaymentsPage />);
  function add() {
    const card = { ...BLANK_METHOD, cardNumber: '5555555555554444' };
    app.get(PaymentMethods).add(card, '10').pipe(settled()).subscribe();
    view.advance();
  }
  const rows = () => screen.getAllByRole('listitem').map((row) => row.firstChild.textContent);
  return { ...app, ...view, add, rows };
}

const NONE = 'None added from this browser';

it('says that the method on file cannot be shown', () => {
  expect(show().rows()).toEqual([`Midtown${NONE}`, `Quayside${NONE}`]);
  expect(screen.getByText(/card or bank account on file cannot be shown here/)).toBeTruthy();
});

it('shows what this browser added and when, on a later visit too, and to that user alone', () => {
  const first = show();
  first.add();
  const added = expect.stringMatching(/^MidtownCC xx444 savedfrom this browser, Jan 1\d, 2027/);
  expect(first.rows()).toEqual([added, `Quayside${NONE}`]);
  first.unmount();
  first.store.removeUnder(ACCOUNT_PREFIX);
  const later = show({ store: first.store });
  expect(later.rows()[0]).toEqual(added);
  later.unmount();
  expect(show({ store: first.store, user: aUser({ id: '8' }) }).rows()[0]).toBe(`Midtown${NONE}`);
});

it.each([
  ['timeout', /^MidtownCC xx444 may have been saved/],
  ['refused', new RegExp(NONE)],
])('claims no success after a %s', (kind, text) => {
  const { add, network, rows } = show();
  network.fail('add', kind);
  add();
  expect(rows()[0]).toMatch(text);
});
