import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { aBankAccount, aCard } from '../../testing/payment-builders';
import { Failure } from '../shared/failure';
import { problemsIn } from '../shared/form';
import { cardTypeOf, compact, groupCardNumber, regroup } from './card-number';
import { cardNumberHint, emailHint, expiryHint, routingNumberHint, startDateHint } from './hints';
import { BLANK_METHOD, expiryYears, labelOf, loginIdFor, methodRules, secretsOf } from './method';
import { explainPaymentFailure, PaymentRefusal, TokenFailure } from './payment-failure';

const messages = (fields) => Object.values(problemsIn(methodRules(fields), fields));

describe('a payment method', () => {
  it('names every missing card field', () => {
    expect(messages({ ...BLANK_METHOD, cardFirstName: '  ', cardNumber: ' - ' })).toEqual([
      'Card first name is required',
      'Card last name is required',
      'Card type is required',
      'Card number is required',
      'Expiration month is required',
      'Expiration year is required',
      'Card cvv is required',
    ]);
  });

  it('names every missing bank field', () => {
    expect(messages({ ...aCard(), type: 'ach' })).toEqual([
      'ACH first name is required',
      'ACH last name is required',
      'Routing number is required',
      'Account number is required',
      'Account type is required',
    ]);
  });

  it('is not blocked by a wrong checksum or a past expiry', () => {
    expect(messages(aCard({ cardNumber: '1234', expireYear: '2001' }))).toEqual([]);
  });

  it('holds the name to 255 characters, as it is sent', () => {
    expect(
      messages(aCard({ cardFirstName: 'a'.repeat(200), cardLastName: 'b'.repeat(55) })),
    ).toEqual(['The full name can be at most 255 characters; this one has 256']);
  });

  it.each([
    ['3782 822463 10005', '378282246310005'],
    ['4111-1111-1111-1111', '4111111111111111'],
    [' 4111\u00a01111–1111 1111 003 ', '4111111111111111003'],
  ])('takes %s whole', (cardNumber, sent) => {
    expect(secretsOf(aCard({ cardNumber }))).toMatchObject({ cardNumber: sent, cvv: '007' });
  });

  it('gives only the chosen type’s numbers, zeros intact', () => {
    expect(secretsOf(aBankAccount({ cardNumber: '4111' }))).toEqual({
      type: 'ach',
      routingNumber: '011000015',
      accountNumber: '000123456789',
      accountType: 'c',
    });
  });

  it('is labelled by its last three characters', () => {
    expect([aCard(), aBankAccount()].map(labelOf)).toEqual(['CC xx111', 'ACH xx789']);
  });

  it('offers this year and the next nine', () => {
    const years = expiryYears(new Date(2031, 11, 31, 23).getTime());
    expect([years.length, years[0], years[9]]).toEqual([10, '2031', '2040']);
  });

  it.each([
    [true, 'partner', 'S'],
    [false, 'default', 'D'],
    [false, 'partner', 'P'],
    [false, 'other', undefined],
  ])('with sandbox %s and brand %s, pays as %s', (sandbox, paymentLoginId, loginId) => {
    const loginIds = { sandbox: 'S', default: 'D', partner: 'P' };
    const config = { payment: { sandbox, loginIds }, brand: { paymentLoginId }, franchise: {} };
    expect([loginIdFor(config, 'workspace'), loginIdFor(config, 'franchise')]).toEqual([
      loginId,
      loginId,
    ]);
  });

  it('pays with the franchise portal’s own login id there, and nowhere else', () => {
    const config = {
      payment: { loginIds: { default: 'D', chain: 'C' } },
      brand: { paymentLoginId: 'default' },
      franchise: { paymentLoginId: 'chain' },
    };
    expect([loginIdFor(config, 'workspace'), loginIdFor(config, 'franchise')]).toEqual(['D', 'C']);
  });
});

describe('a card number', () => {
  it.each([
    ['4111111111111111', 'Visa', '4111 1111 1111 1111'],
    ['4111111111111111003', 'Visa', '4111 1111 1111 1111 003'],
    ['5555555555554444', 'MasterCard', '5555 5555 5555 4444'],
    ['2223003122003222', 'MasterCard', '2223 0031 2200 3222'],
    ['378282246310005', 'AmEx', '3782 822463 10005'],
    ['6011111111111117', 'Discover', '6011 1111 1111 1117'],
    ['3566002020360505', null, '3566 0020 2036 0505'],
  ])('%s is a %s', (number, type, formatNumber) => {
    expect([cardTypeOf(number), groupCardNumber(number), cardNumberHint(number, false)]).toEqual([
      type,
      formatNumber,
      null,
    ]);
  });

  it('keeps every character, and the caret after the same one', () => {
    fc.assert(
      fc.property(fc.stringMatching(/^[\d x-]{0,30}$/), fc.nat(30), (typed, at) => {
        const { text, caret } = regroup(typed, Math.min(at, typed.length));
        expect(compact(text)).toBe(compact(typed));
        expect(compact(text.slice(0, caret))).toBe(compact(typed.slice(0, at)));
      }),
    );
  });

  it('deletes the digit beyond a gap, as the gap would only come back', () => {
    expect(regroup('41235678', 4, 'backward')).toEqual({ text: '4125 678', caret: 3 });
    expect(regroup('41235678', 4, 'forward')).toEqual({ text: '4123 678', caret: 4 });
  });
});

describe('hints', () => {
  it('waits for a number to be finished', () => {
    expect(cardNumberHint('4111 11', true)).toBeNull();
    expect(cardNumberHint('4111 11', false)).toMatch(/short/);
    expect(cardNumberHint('4111 1111 1111 1112', true)).toMatch(/mistyped/);
    expect(cardNumberHint('378282246310006', true)).toMatch(/mistyped/);
    expect(cardNumberHint('4111 o', true)).toMatch(/digits only/);
  });

  it('checks a routing number', () => {
    expect(routingNumberHint('011000015', false)).toBeNull();
    expect(routingNumberHint('021000022', true)).toMatch(/mistyped/);
    expect(routingNumberHint('21000021', true)).toBeNull();
    expect(routingNumberHint('21000021', false)).toMatch(/9 digits/);
  });

  it('counts a card as good through its last month', () => {
    const now = new Date(2031, 5, 30).getTime();
    expect(expiryHint('06', '2031', now)).toBeNull();
    expect(expiryHint('', '2031', now)).toBeNull();
    expect(expiryHint('05', '2031', now)).toMatch(/passed/);
  });

  it('notices an odd e-mail address', () => {
    expect(emailHint(' a@example.com ', false)).toBeNull();
    expect(emailHint('a@example', false)).toMatch(/Check/);
  });
});

describe('the error catalogue', () => {
  const fieldErrors = { name: ['Wrong name.'], postal: ['Wrong ZIP.'] };
  const said = { serverMessage: 'No.', fieldErrors };
  const generic = 'Error creating payment. Check your entry and try again.';

  it.each([
    [
      new TokenFailure('Bad card.'),
      'There was a problem saving your payment information: Bad card.',
      [],
    ],
    [
      new Failure('refused', { httpStatus: 200, ...said }),
      'No.',
      ['- Wrong name.', '- Wrong ZIP.'],
    ],
    [new Failure('refused', { httpStatus: 200, fieldErrors }), '- Wrong name.', ['- Wrong ZIP.']],
    [new Failure('refused', { httpStatus: 200, status: 402 }), 'An error occurred.', []],
    [
      new PaymentRefusal(
        new Failure('refused', { httpStatus: 402, serverMessage: 'No.' }),
        'DECLINED',
      ),
      'ERROR: DECLINED',
      [],
    ],
    [
      new Failure('refused', { httpStatus: 422, ...said }),
      'Error: No.',
      ['- Wrong name.', '- Wrong ZIP.'],
    ],
    [new Failure('refused', { httpStatus: 400 }), generic, []],
    [
      new Failure('server', { httpStatus: 500, status: 500 }),
      'The server had a problem (error 500).',
      [generic],
    ],
  ])('words case %#', (failure, first, rest) => {
    expect(explainPaymentFailure(failure)).toEqual({ lines: [first, ...rest], isUnknown: false });
  });

  it.each(['timeout', 'network', 'bad-reply'] as const)(
    'claims neither outcome after %s',
    (kind) => {
      const { lines, isUnknown } = explainPaymentFailure(new Failure(kind));
      expect([lines[0], isUnknown]).toEqual([
        'We could not confirm whether your payment method was saved',
        true,
      ]);
    },
  );
});

it.each([
  ['0027-01-05', 'The year reads as 27. Type all four digits.'],
  ['2026-03-09', 'This date has passed.'],
  ['2026-03-10', null],
  ['', null],
])('hints at the start date %s: %s', (day, hint) =>
  expect(startDateHint(day, '2026-03-10')).toBe(hint),
);

it.each(['４１１１　１１１１－１１１１ １１１１', '٤١١١١١١١١١١١١١١١', '४१११११११११११११११'])(
  'reads %s as plain digits',
  (cardNumber) => {
    expect(secretsOf(aCard({ cardNumber, cvv: '１２３' }))).toMatchObject({
      cardNumber: '4111111111111111',
      cvv: '123',
    });
  },
);
