import { BLANK_ACTIVATION, type ActivationFields } from '../domain/franchise/activation';
import { BLANK_UPDATE, type UpdateFields } from '../domain/franchise/payment-update';
import { BLANK_METHOD, type MethodFields } from '../domain/payment/method';

export const aCard = (changes?: Partial<MethodFields>): MethodFields => ({
  ...BLANK_METHOD,
  cardFirstName: ' Ada ',
  cardLastName: 'Reyes',
  cardType: 'Visa',
  cardNumber: '4111 1111 1111 1111',
  expireMonth: '01',
  expireYear: '2031',
  cvv: '007',
  ...changes,
});

export const aBankAccount = (changes?: Partial<MethodFields>): MethodFields => ({
  ...BLANK_METHOD,
  type: 'ach',
  achFirstName: 'Bo',
  achLastName: 'Lind',
  routingNumber: '011000015',
  accountNumber: '0001-2345-6789',
  accountType: 'c',
  ...changes,
});

export const aPaymentUpdate = (changes?: Partial<UpdateFields>): UpdateFields => ({
  ...BLANK_UPDATE,
  ...aCard(),
  billingAddress: '1 Elm St',
  billingCity: 'Boston',
  billingState: 'MA',
  billingPostal: '02134',
  billingEmail: ' Owner@Example.com ',
  ...changes,
});

export const anActivation = (changes?: Partial<ActivationFields>): ActivationFields => ({
  ...BLANK_ACTIVATION,
  storeNumbers: '12,13,14',
  storeNumber: '0042',
  storeAddress: '1 Elm St',
  storeCity: 'Boston',
  storeState: 'MA',
  storeZip: '02134',
  storePhone: '617 555 0100',
  serviceStartDate: '2031-03-01',
  contactName: ' Ada Reyes ',
  contactPhone: '617 555 0101',
  contactEmail: 'ada@example.com',
  billingAddress: '9 Bay St',
  billingCity: 'Toronto',
  billingState: 'ON',
  billingZip: 'M5J 2N8',
  billingContactName: 'Bo Lind',
  billingContactPhone: '416 555 0102',
  billingContactEmail: 'bo@example.com',
  signature: 'Ada Reyes',
  date: '2031-02-20',
  ...changes,
});
