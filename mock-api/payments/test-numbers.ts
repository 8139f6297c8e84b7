import type { PaymentFate } from '../data/tables';

interface TestNumber {
  number: string;
  /** The provider refuses or stays silent; any other fate is the server's to act on. */
  fate: PaymentFate | 'refuse' | 'silence';
  outcome: string;
}

/** Each works as a card number and as a bank account number. Unlisted numbers are approved. */
export const testNumbers: TestNumber[] = [
  { number: '4111111111111111', fate: 'approve', outcome: 'Approved' },
  { number: '4000000000000119', fate: 'refuse', outcome: 'Refused by the payment provider' },
  { number: '4000000000000002', fate: 'decline', outcome: 'Declined by the bank' },
  { number: '4000000000000127', fate: 'field-errors', outcome: 'Billing details rejected' },
  { number: '4000000000000259', fate: 'silence', outcome: 'The provider never answers' },
  { number: '4000000000000341', fate: 'time-out', outcome: 'The server never answers' },
];
