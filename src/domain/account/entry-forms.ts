import { asTyped, isEmail, required, type FieldRule } from '../shared/form';

const password = (label: string): FieldRule => ({ ...required(label), clean: asTyped });

const NO_ADDRESS = 'Please enter a valid email address';

export const SIGN_IN_RULES = { email: required('Email'), password: password('Password') };

export const FORGOT_RULES = {
  email: {
    ...required('Email'),
    missing: NO_ADDRESS,
    check: (text: string) => (isEmail(text) ? null : NO_ADDRESS),
  },
};

/** The server judges a password, and whether the two match. */
const NEW_PASSWORD_RULES = {
  password: password('Password'),
  confirmation: password('Confirm password'),
};

export const RESET_LINK_RULES = { email: required('Email'), ...NEW_PASSWORD_RULES };

export const FORCED_RESET_RULES = {
  firstName: required('First name'),
  lastName: required('Last name'),
  ...NEW_PASSWORD_RULES,
};
