const PAGES = ['jj_signup', 'update_payment', 'signup_success', 'payment_update_success'] as const;

export type FranchisePage = (typeof PAGES)[number] | 'splash';

export const FRANCHISE_PATHS = {
  home: '/jimmyjohns',
  activation: '/jimmyjohns/jj_signup',
  update: '/jimmyjohns/update_payment',
  activated: '/signup_success',
  updated: '/payment_update_success',
};

export const SUCCESS_MESSAGES = {
  signup_success: 'Success: signup form has been saved',
  payment_update_success: 'Success: payment method has been saved',
};

/** The first segment decides, with or without `/jimmyjohns` before it. */
export function franchisePageAt(pathname: string): FranchisePage {
  const [, first, second] = pathname.split('/');
  const segment = `/${first}` === FRANCHISE_PATHS.home ? second : first;
  return PAGES.find((page) => page === segment) ?? 'splash';
}
