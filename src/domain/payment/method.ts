import type { Config } from '../shared/config';
import { allRequired, blankFields, type FieldRule, type FormRules } from '../shared/form';
import { lengthProblem } from '../shared/text';
import { compact } from './card-number';

/** Stands for a store that does not exist yet: its token travels with the activation form. */
export const CHAIN_LOCATION_ID = 'JIMMYJOHNS';

export const ACCOUNT_TYPES = { c: 'Checking', s: 'Savings' };

const CARD_LABELS = {
  cardFirstName: 'Card first name',
  cardLastName: 'Card last name',
  cardType: 'Card type',
  cardNumber: 'Card number',
  expireMonth: 'Expiration month',
  expireYear: 'Expiration year',
  cvv: 'Card cvv',
};

const BANK_LABELS = {
  achFirstName: 'ACH first name',
  achLastName: 'ACH last name',
  routingNumber: 'Routing number',
  accountNumber: 'Account number',
  accountType: 'Account type',
};

const METHOD_LABELS = { ...CARD_LABELS, ...BANK_LABELS };

type MethodType = 'card' | 'ach';

/** What is typed. Both types' fields are kept, so that switching between them loses nothing. */
export type MethodFields = { type: MethodType } & Record<keyof typeof METHOD_LABELS, string>;

export const BLANK_METHOD: MethodFields = { type: 'card', ...blankFields(METHOD_LABELS) };

/** For the provider's library alone. */
export type Secrets =
  | { type: 'card'; cardNumber: string; expireMonth: string; expireYear: string; cvv: string }
  | { type: 'ach'; routingNumber: string; accountNumber: string; accountType: string };

/** A payment method as the rest of the app knows it: by a token, and never by its numbers. */
export interface TokenizedMethod {
  oneTimeToken: string;
  type: MethodType;
  firstName: string;
  lastName: string;
  name: string;
  label: string;
}

const withCompactNumbers = (fields: MethodFields): MethodFields => ({
  ...fields,
  cardNumber: compact(fields.cardNumber),
  cvv: compact(fields.cvv),
  routingNumber: compact(fields.routingNumber),
  accountNumber: compact(fields.accountNumber),
});

export function holderOf(fields: MethodFields) {
  const isCard = fields.type === 'card';
  const firstName = (isCard ? fields.cardFirstName : fields.achFirstName).trim();
  const lastName = (isCard ? fields.cardLastName : fields.achLastName).trim();
  return { firstName, lastName, name: `${firstName} ${lastName}` };
}

const compacted = (rule: FieldRule): FieldRule => ({ ...rule, clean: compact });

/** Presence and length are all that blocks. */
export function methodRules(fields: MethodFields): FormRules<MethodFields> {
  const [card, bank] = [allRequired(CARD_LABELS), allRequired(BANK_LABELS)];
  const problem = lengthProblem('The full name', holderOf(fields).name);
  return fields.type === 'card'
    ? {
        ...card,
        cardLastName: { ...card.cardLastName, problem },
        cardNumber: compacted(card.cardNumber),
        cvv: compacted(card.cvv),
      }
    : {
        ...bank,
        achLastName: { ...bank.achLastName, problem },
        routingNumber: compacted(bank.routingNumber),
        accountNumber: compacted(bank.accountNumber),
      };
}

export function secretsOf(typed: MethodFields): Secrets {
  const {
    type,
    cardNumber,
    expireMonth,
    expireYear,
    cvv,
    routingNumber,
    accountNumber,
    accountType,
  } = withCompactNumbers(typed);
  return type === 'card'
    ? { type, cardNumber, expireMonth, expireYear, cvv }
    : { type, routingNumber, accountNumber, accountType };
}

export const labelOf = ({ type, cardNumber, accountNumber }: MethodFields): string =>
  type === 'card'
    ? `CC xx${compact(cardNumber).slice(-3)}`
    : `ACH xx${compact(accountNumber).slice(-3)}`;

export const expiryYears = (nowMs: number): string[] =>
  Array.from({ length: 10 }, (_, ahead) => String(new Date(nowMs).getFullYear() + ahead));

type Logins = Pick<Config, 'payment' | 'brand' | 'franchise'>;

/** The key in `payment.loginIds` that this portal pays with. */
export function loginNameFor(
  { payment, brand, franchise }: Logins,
  portal: 'workspace' | 'franchise',
): string {
  if (payment.sandbox) return 'sandbox';
  return (portal === 'franchise' && franchise.paymentLoginId) || brand.paymentLoginId;
}

export const loginIdFor = (config: Logins, portal: 'workspace' | 'franchise'): string | undefined =>
  config.payment.loginIds[loginNameFor(config, portal)];
