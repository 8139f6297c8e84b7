import {
  blankFields,
  problemAt,
  textProblems,
  trimmed,
  type Problem,
} from '../payment/form-fields';
import { lengthProblem } from '../text';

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

export const ACTIVATION_LABELS = {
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
};

export const BLANK_ACTIVATION: ActivationFields = {
  isTransfer: false,
  isBillingSame: false,
  ...blankFields(ACTIVATION_LABELS),
};

/** A transfer gives no store address, so there is none to copy. */
export const copiesBilling = ({ isTransfer, isBillingSame }: ActivationFields): boolean =>
  isBillingSame && !isTransfer;

export const storeNumberList = (typed: string): string =>
  typed
    .split(/[\s,;]+/)
    .filter(Boolean)
    .join(',');

function transferProblems({ storeNumbers }: ActivationFields): Problem[] {
  const list = storeNumberList(storeNumbers);
  const tooLong = lengthProblem('The list of store numbers', list, STORE_LIST_LIMIT);
  return problemAt('storeNumbers', list ? tooLong : 'Store number(s) required');
}

export const activationProblems = (fields: ActivationFields): Problem[] => [
  ...(fields.isTransfer ? transferProblems(fields) : textProblems(fields, STORE_LABELS)),
  ...textProblems(fields, SERVICE_LABELS),
  ...(copiesBilling(fields) ? [] : textProblems(fields, BILLING_LABELS)),
  ...textProblems(fields, SIGNATURE_LABELS),
];

/** The form as it is sent: trimmed, and with the billing details copied where that was asked. */
export function completed(typed: ActivationFields): ActivationFields {
  const fields = trimmed(typed);
  const isBillingSame = copiesBilling(fields);
  return {
    ...fields,
    isBillingSame,
    storeNumbers: storeNumberList(fields.storeNumbers),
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
