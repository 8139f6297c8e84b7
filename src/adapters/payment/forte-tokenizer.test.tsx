import { afterEach, expect, it, vi } from 'vitest';
import { secretsOf } from '../../domain/payment/method';
import { Tokenizer } from '../../ports/tokenizer';
import { aBankAccount, aCard } from '../../testing/payment-builders';
import { testRoot } from '../../testing/test-app';
import { install } from '../../wiring/boot/feature';
import paymentFeature from '../../wiring/features/payment';

const SET_UP = { scriptUrl: '/provider.js', loginIds: { default: 'login' } };
const scripts = () => [...document.querySelectorAll('script')];
afterEach(() => scripts().forEach((script) => script.remove()));

function tokenizerWith(payment: object = SET_UP) {
  const { root, clock } = testRoot({ config: { payment } });
  install(root, paymentFeature);
  const tokenizer = root.get(Tokenizer);
  const outcomes: string[] = [];
  const ask = (fields = aCard()) =>
    tokenizer.tokenFor(secretsOf(fields)).subscribe({
      next: (token) => outcomes.push(token),
      error: ({ description }) => outcomes.push(description),
    });
  return { tokenizer, clock, outcomes, ask };
}

function provideLibrary(replies: { success?: unknown; error?: unknown }) {
  const on = (event) => (listener) => {
    if (event in replies) listener(replies[event]);
    return request;
  };
  const request = { success: on('success'), error: on('error') };
  const createToken = vi.fn(() => request);
  vi.stubGlobal('forte', { createToken });
  return createToken;
}

it('loads the script once, and hands it strings under the provider’s names', () => {
  const { tokenizer, ask, outcomes } = tokenizerWith();
  expect(scripts()).toEqual([]);
  tokenizer.prepare();
  ask();
  const createToken = provideLibrary({ success: { onetime_token: 'ott' } });
  scripts()[0].dispatchEvent(new Event('load'));
  ask(aBankAccount());

  expect(scripts().map((script) => script.getAttribute('src'))).toEqual(['/provider.js']);
  expect(outcomes).toEqual(['ott', 'ott']);
  expect(createToken.mock.calls.flat()).toEqual([
    {
      api_login_id: 'login',
      card_number: '4111111111111111',
      expire_year: '2031',
      expire_month: '01',
      cvv: '007',
    },
    {
      api_login_id: 'login',
      account_number: '000123456789',
      routing_number: '011000015',
      account_type: 'c',
    },
  ]);
});

it.each([
  ['is blocked', () => scripts()[0].dispatchEvent(new Event('error'))],
  ['throws as it loads', () => scripts()[0].dispatchEvent(new Event('load'))],
  ['never arrives', (clock) => clock.advance(15_000)],
])('says so when the script %s, and fetches it again next time', (_, happen) => {
  const { ask, outcomes, clock } = tokenizerWith();
  ask();
  const [first] = scripts();
  happen(clock);
  expect(outcomes).toEqual([expect.stringContaining('could not be loaded')]);
  ask();
  expect(scripts()).toHaveLength(1);
  expect(scripts()[0]).not.toBe(first);
});

it.each([
  [{ error: { response_description: 'Invalid card.' } }, 'Invalid card.'],
  [{ error: null }, 'ran into an error'],
  [{ success: {} }, 'ran into an error'],
  [{}, 'did not answer'],
])('turns the answer %j into a message', (replies, message) => {
  provideLibrary(replies);
  const { ask, outcomes, clock } = tokenizerWith();
  ask();
  clock.advance(15_000);
  expect(outcomes).toEqual([expect.stringContaining(message)]);
});

it('does not pass on what the library throws', () => {
  provideLibrary({}).mockImplementation(() => {
    throw new Error('Cannot read 4111111111111111');
  });
  const { ask, outcomes } = tokenizerWith();
  ask();
  expect(outcomes).toEqual([expect.stringMatching(/^The payment provider ran into an error\D+$/)]);
});

it.each([{ loginIds: SET_UP.loginIds }, { ...SET_UP, sandbox: true }])(
  'refuses when set up as %j',
  (payment) => {
    provideLibrary({ success: { onetime_token: 'ott' } });
    const { ask, outcomes } = tokenizerWith(payment);
    ask();
    expect(outcomes).toEqual([expect.stringContaining('not set up')]);
  },
);
