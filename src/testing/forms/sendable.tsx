import { act } from '@testing-library/react';
import { Activation } from '../../services/franchise/activation';
import { OwnerSession } from '../../services/franchise/owner-session';
import { Visitors } from '../../services/franchise/visitors';
import { ActivationPage } from '../../ui/franchise/activation-page';
import { UpdatePage } from '../../ui/franchise/update-page';
import { ContactForm } from '../../ui/support/contact-form';
import { BILLING, CARD, CONTACTS, MESSAGE, STORE } from './entries';
import type { Tab, TestBrowser } from './tabs';

export function logIn(browser: TestBrowser, tab: Tab): void {
  act(() => void tab.get(OwnerSession).signIn('a@example.com', '1').subscribe());
  browser.settle();
}

/** The forms that do harm when sent twice, by their write. `complete` types what no draft holds. */
export const FORMS = {
  support: {
    area: 'workspace',
    show: (tab: Tab) => tab.show(<ContactForm askedKey={null} onSent={() => {}} />),
    draft: MESSAGE,
    complete() {},
  },
  activate: {
    area: 'franchise',
    show: (tab: Tab) => tab.show(<ActivationPage />),
    draft: { ...STORE, ...CONTACTS },
    complete(tab: Tab) {
      tab.type({ Signature: 'Ada Reyes' })();
      const method = { oneTimeToken: 'once', label: 'CC xx111' };
      act(() => tab.get(Activation).hold(method as never));
    },
  },
  updatePayment: {
    area: 'franchise',
    show(tab: Tab, browser: TestBrowser) {
      if (!tab.get(Visitors).hasOwner()) logIn(browser, tab);
      tab.show(<UpdatePage />);
    },
    draft: BILLING,
    complete: (tab: Tab) => tab.type(CARD)(),
  },
};
