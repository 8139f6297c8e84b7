import { isProvince } from '../places/states';
import { yearProblem } from '../shared/dates';
import { withNumeric } from '../shared/digits';
import {
  allRequired,
  blankFields,
  cleaned,
  namesOf,
  required,
  type FormRules,
} from '../shared/form';
import type { ReadTransfer, Transfer } from './transfer';

const STORE_LIST_LIMIT = 4000;

const TRANSFER_LABELS = { storeNumbers: 'Store number(s)' };

const STORE_LABELS = {
  storeNumber: 'Store number',
  storeAddress: 'Store address',
  storeCity: 'Store city',
  storeState: 'Store state',
  storeZip: 'Store zip',
  storePhone: 'Store phone',
};

const SERVICE_LABELS = {
  serviceStartDate: 'Service start date',
  contactName: 'Primary contact name',
  contactPhone: 'Primary contact phone',
  contactEmail: 'Primary contact email',
};

const BILLING_LABELS = {
  billingAddress: 'Billing address',
  billingCity: 'Billing city',
  billingState: 'Billing state',
  billingZip: 'Billing zip',
  billingContactName: 'Billing contact name',
  billingContactPhone: 'Billing contact phone',
  billingContactEmail: 'Billing contact email',
};

const SIGNATURE_LABELS = { signature: 'Signature', date: 'Date' };

const ACTIVATION_LABELS = {
  ...TRANSFER_LABELS,
  ...STORE_LABELS,
  ...SERVICE_LABELS,
  ...BILLING_LABELS,
  ...SIGNATURE_LABELS,
};

type ActivationText = keyof typeof ACTIVATION_LABELS;

export type ActivationFields = Record<ActivationText, string> & {
  isTransfer: boolean;
  isBillingSame: boolean;
  storeAnswers: string;
  /** Always blank: the payment method is held elsewhere, and this is where its problem shows. */
  payment: string;
};

export const BLANK_ACTIVATION: ActivationFields = {
  isTransfer: false,
  isBillingSame: false,
  storeAnswers: '',
  payment: '',
  ...blankFields(ACTIVATION_LABELS),
};

/** A transfer gives no store address, so there is none to copy. */
export const copiesBilling = ({ isTransfer, isBillingSame }: ActivationFields): boolean =>
  isBillingSame && !isTransfer;

/** What one activation hands on to the next. */
export const CONTACT_FIELDS = [
  'contactName',
  'contactPhone',
  'contactEmail',
  ...namesOf(BILLING_LABELS),
] as const;

/** A signature is given afresh each time. */
export const KEPT_OF_ACTIVATION = namesOf(BLANK_ACTIVATION).filter((name) => name !== 'signature');

const storeLabels = ({ storeState }: ActivationFields) => ({
  ...STORE_LABELS,
  ...(isProvince(storeState) && { storeState: 'Store province', storeZip: 'Store postal code' }),
});

const billingLabels = ({ billingState }: ActivationFields) => ({
  ...BILLING_LABELS,
  ...(isProvince(billingState) && {
    billingState: 'Billing province',
    billingZip: 'Billing postal code',
  }),
});

const transferRules = ({ numbers, problem }: Transfer) => ({
  storeNumbers: {
    ...required(TRANSFER_LABELS.storeNumbers),
    missing: problem ?? 'Store number(s) required',
    clean: () => numbers.join(','),
    limit: STORE_LIST_LIMIT,
    problem,
  },
});

export const activationRules = (
  fields: ActivationFields,
  hasPayment: boolean,
  readTransfer: ReadTransfer,
): FormRules<ActivationFields> => ({
  ...(fields.isTransfer
    ? transferRules(readTransfer(fields))
    : withNumeric(allRequired(storeLabels(fields)), 'storeNumber', 'storeZip', 'storePhone')),
  ...withNumeric(allRequired(SERVICE_LABELS), 'contactPhone'),
  serviceStartDate: { ...required(SERVICE_LABELS.serviceStartDate), check: yearProblem },
  ...(!copiesBilling(fields) &&
    withNumeric(allRequired(billingLabels(fields)), 'billingZip', 'billingContactPhone')),
  ...allRequired(SIGNATURE_LABELS),
  date: { ...required(SIGNATURE_LABELS.date), check: yearProblem },
  payment: { label: 'Payment method', isRequired: !hasPayment },
});

/** The form as it is sent: trimmed, and with the billing details copied where that was asked. */
export function completed(typed: ActivationFields): ActivationFields {
  const fields = cleaned(typed);
  const isBillingSame = copiesBilling(fields);
  return {
    ...fields,
    isBillingSame,
    ...(isBillingSame && {
      billingAddress: fields.storeAddress,
      billingCity: fields.storeCity,
      billingState: fields.storeState,
      billingZip: fields.storeZip,
      billingContactName: fields.contactName,
      billingContactPhone: fields.contactPhone,
      billingContactEmail: fields.contactEmail,
    }),
  };
}
