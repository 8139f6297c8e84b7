import { describe, expect, it } from 'vitest';
import { BLANK_ACTIVATION } from '../../domain/franchise/activation';
import { Credentials } from '../../ports/credentials';
import { TabStore } from '../../ports/store';
import { franchiseApp } from '../../testing/franchise-app';
import { anActivation, aPaymentUpdate } from '../../testing/payment-builders';
import { Session } from '../account/session';
import { PaymentMethods } from '../payment/payment-methods';
import { Activation } from './activation';
import { OwnerSession } from './owner-session';
import { PaymentUpdates } from './payment-updates';
import { Visitors } from './visitors';

const TOKENS = { accessToken: 'token', refreshToken: null, expiresAt: null };
const CARD = { oneTimeToken: 'token-1', label: 'CC xx111' };

function activatedOnce() {
  const app = franchiseApp();
  const activation = app.get(Activation);
  app.get(Credentials).save(TOKENS);
  app.root.get(Credentials).save(TOKENS);
  app.get(OwnerSession).reload();
  activation.hold(CARD);
  activation.submit(anActivation({ contactName: 'Ada Reyes' })).subscribe();
  app.clock.advance();
  activation.hold(CARD);
  return { ...app, activation };
}

it('starts a second activation from the first one’s contacts, and not its store', () => {
  expect({ ...BLANK_ACTIVATION, ...activatedOnce().activation.lastContacts() }).toMatchObject({
    contactName: 'Ada Reyes',
    storeNumber: '',
    signature: '',
  });
});

it.each([
  ['Logout', (visitors) => visitors.logOutOwner()],
  ['Sign out', (visitors) => visitors.signOut().subscribe()],
])('leaves the next person no card, contacts or sign-in after %s', (_, leave) => {
  const { get, clock, activation } = activatedOnce();
  leave(get(Visitors));
  clock.advance();
  expect([
    activation.usableMethod(),
    activation.lastContacts(),
    get(OwnerSession).state$.value.status,
  ]).toEqual([null, {}, 'signed-out']);
});

it('keeps an owner’s billing address and finished stores for the next batch, and never the numbers', () => {
  const { get, clock, root } = franchiseApp({ config: { payment: { sandbox: true } } });
  const updates = get(PaymentUpdates);
  [['1', '2'], ['3']].forEach((ids) =>
    updates.submit(aPaymentUpdate(), ids, 'a@example.com').subscribe(),
  );
  clock.advance();
  const { billing, storeIds } = updates.doneBy('a@example.com');
  expect([billing.billingAddress, storeIds]).toEqual([
    aPaymentUpdate().billingAddress,
    ['1', '2', '3'],
  ]);
  expect(updates.doneBy('b@example.com').storeIds).toEqual([]);
  expect([...root.get(TabStore).items.values()].join()).not.toContain('4111');
});

describe('a session that ends while a payment is in flight', () => {
  function paying(prepare) {
    const app = franchiseApp();
    const session = app.get(Session);
    session.signIn('a@example.com', 'secret').subscribe();
    app.clock.advance();
    app.network.delay('addMethod', 1000);
    prepare?.(app.network);
    app
      .get(PaymentMethods)
      .add(aPaymentUpdate(), '7')
      .subscribe({ error() {} });
    app.clock.advance(10);
    session.expire();
    return { ...app, word: () => session.partingWord$.value };
  }

  it.each([
    [null, 'Your payment method was saved.'],
    ['unauthenticated', 'Your payment method was not saved.'],
    ['timeout', 'Your payment method may have been saved.'],
  ])('after the answer %s, says: %s', (kind, text) => {
    const { word, clock } = paying((network) => kind && network.fail('addMethod', kind));
    expect(word()).toContain('may have been saved');
    clock.advance(1000);
    expect(word()).toContain(text);
  });

  it('does not send a token that comes afterwards', () => {
    const { clock, network, word } = paying((network) => network.delay('token', 500));
    clock.advance(2000);
    expect([network.sent('addMethod'), word()]).toEqual([[], 'Your payment method was not saved.']);
  });
});
