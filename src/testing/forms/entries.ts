// What a user types into each of the long forms, by label.

export const MESSAGE = { Topic: 'music', Subject: 'Quiet', Message: 'The patio is silent.' };

export const CARD = {
  'Card first name': 'Ada',
  'Card last name': 'Reyes',
  'Card number': '4111111111111111',
  'Expiration month': '01',
  'Expiration year': '2031',
  'Card CVV': '007',
};

export const BILLING = {
  'Billing address': '1 Elm St',
  'Billing city': 'Ely',
  'Billing state': 'MA',
  'Billing postal': '02134',
  'Billing email': 'a@example.com',
};

export const STORE = {
  'Store number': '0042',
  'Store address': '1 Elm St',
  'Store city': 'Ely',
  'Store state': 'MA',
  'Store zip': '02134',
  'Store phone': '555',
  'Service start date': '2027-03-01',
  Signature: 'Ada Reyes',
  Date: '2027-01-15',
};

export const CONTACTS = {
  'Primary contact name': 'Ada Reyes',
  'Primary contact phone': '555',
  'Primary contact email': 'ada@example.com',
  'Billing address': '9 Bay St',
  'Billing city': 'Salem',
  'Billing state': 'MA',
  'Billing zip': '01970',
  'Billing contact name': 'Bo Lind',
  'Billing contact phone': '556',
  'Billing contact email': 'bo@example.com',
};
