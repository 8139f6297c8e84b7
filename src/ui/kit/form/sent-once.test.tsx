import { act, fireEvent } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { Credentials } from '../../../ports/credentials';
import { Visitors } from '../../../services/franchise/visitors';
import { aPlayer, aUser } from '../../../testing/builders';
import { CARD } from '../../../testing/forms/entries';
import { FORMS, logIn } from '../../../testing/forms/sendable';
import { TestBrowser } from '../../../testing/forms/tabs';
import { WebsiteTab } from '../../creative/website-tab';
import { ActivationPage } from '../../franchise/activation-page';
import { UpdatePage } from '../../franchise/update-page';
import { DemoStep, SkipDemoStep } from '../../locations/signup-steps';
import { UpdatedPage } from '../../locations/updated-page';
import PaymentsPage from '../../payment/payments-page';

const DOUBT = 'This may have been sent already';

function filledIn(name, browser = new TestBrowser()) {
  const { area, show, draft, complete } = FORMS[name];
  function open() {
    const opened = browser.openTab(area);
    show(opened, browser);
    return opened;
  }
  const tab = open();
  tab.type(draft)();
  complete(tab);
  function inNewTab() {
    const other = open();
    complete(other);
    return other;
  }
  const send = (from = tab) => (from.submit(), browser.settle());
  return { browser, tab, inNewTab, send, writes: () => browser.backend.written(name) };
}

describe.each(Object.keys(FORMS))('%s', (name) => {
  const [[label, typed]] = Object.entries(FORMS[name].draft);

  it('stays locked after its success, for as long as it is on screen', () => {
    const { tab, send, writes } = filledIn(name);
    [1, 2, 3].forEach(() => send());
    expect([writes().length, tab.field(label).matches(':disabled')]).toEqual([1, true]);
  });

  it('is withdrawn from another tab that offered its draft', () => {
    const { inNewTab, send, writes } = filledIn(name);
    const other = inNewTab();
    send();
    expect(other.pageText()).toContain('This was sent from another tab');
    expect(other.field(label).value).toBe('');
    send(other);
    expect(writes()).toHaveLength(1);
  });

  it('is not sent by a tab that has slept through the other’s success', () => {
    const { browser, tab, inNewTab, writes } = filledIn(name);
    const other = inNewTab();
    other.submit();
    browser.advance();
    tab.submit();
    browser.advance();
    expect(writes()).toHaveLength(1);
  });

  it('is held back while another tab is sending it', () => {
    const { browser, inNewTab, send, writes } = filledIn(name);
    const other = inNewTab();
    browser.network.delay(name, 5000);
    send();
    send(other);
    expect([writes().length, document.activeElement.textContent]).toEqual([
      1,
      expect.stringContaining(DOUBT),
    ]);
  });

  it('keeps what the other tab has changed since, and asks before sending that', () => {
    const { browser, inNewTab, send, writes } = filledIn(name);
    const other = inNewTab();
    const changed = label === 'Topic' ? 'billing' : `${typed}1`;
    other.type({ [label]: changed })();
    send();
    send(other);
    expect([writes().length, other.field(label).value]).toEqual([1, changed]);
    other.press('Send it anyway')();
    browser.settle();
    expect(writes()).toHaveLength(2);
  });

  it('does not say that it was sent when the other tab has sent other text', () => {
    const { tab, inNewTab, send, writes } = filledIn(name);
    const other = inNewTab();
    other.type({ [label]: label === 'Topic' ? 'billing' : `${typed}1` })();
    send(other);
    send();
    expect([writes().length, tab.field(label).value]).toEqual([1, typed]);
    expect(tab.pageText()).toContain('Another tab has sent a different version');
  });

  it('keeps another tab’s draft that it was reopened with while its own was on its way', () => {
    const { browser, tab, inNewTab, send } = filledIn(name);
    const changed = label === 'Topic' ? 'billing' : `${typed}1`;
    inNewTab().type({ [label]: changed })();
    browser.network.delay(name, 5000);
    send();
    FORMS[name].show(tab, browser);
    browser.settle(5000);
    expect([tab.field(label).value, tab.field(label).matches(':disabled')]).toEqual([
      changed,
      false,
    ]);
    expect(tab.toasts).toMatchObject([{ tone: 'success' }]);
  });

  it('asks before it is repeated, after its tab was closed during sending', () => {
    const { browser, tab, inNewTab, send, writes } = filledIn(name);
    browser.network.delay(name, 5000);
    send();
    tab.close();
    const next = inNewTab();
    [1, 2].forEach(() => send(next));
    expect([writes().length, document.activeElement.textContent]).toEqual([
      1,
      expect.stringContaining(DOUBT),
    ]);
  });
});

describe('a payment update', () => {
  it.each(['a lost reply', 'a closed tab'])('that has no draft is doubted after %s', (mishap) => {
    const { browser, tab, send, writes } = filledIn('updatePayment');
    send();
    // The second form starts from the first one's address, so nothing but the card is typed.
    tab.show(<UpdatePage />);
    tab.type(CARD)();
    if (mishap === 'a lost reply') browser.backend.lostReplies = 1;
    else browser.network.delay('updatePayment', 5000);
    send();
    tab.close();
    const next = filledIn('updatePayment', browser);
    next.send();
    expect(writes()).toHaveLength(2);
    expect(document.activeElement.textContent).toMatch(/CC xx111 was sent for Store 1/);
  });

  it('is repeated after a lost reply only by "Send it anyway"', () => {
    const { browser, tab, send, writes } = filledIn('updatePayment');
    browser.backend.lostReplies = 1;
    [1, 2, 3].forEach(() => send());
    expect(writes()).toHaveLength(1);
    tab.press('Send it anyway')();
    browser.settle();
    expect([writes().length, tab.address()]).toEqual([2, '/payment_update_success']);
    expect([...browser.items.values()].join()).not.toContain('xx111');
  });

  it('is not doubted after a refusal, nor for another owner', () => {
    const { browser, tab, send } = filledIn('updatePayment');
    browser.network.fail('updatePayment', 'refused', 1);
    send();
    tab.show(<UpdatePage />);
    expect(tab.pageText()).not.toContain(DOUBT);
    browser.backend.lostReplies = 1;
    tab.type(CARD)();
    send();
    tab.press('Logout')();
    browser.server.user = aUser({ id: '8', email: 'next@example.com' });
    logIn(browser, tab);
    expect([tab.field('Billing city').value, tab.shows(DOUBT)()]).toEqual(['', false]);
  });

  it('is stopped by a logout while its token is on its way', () => {
    const { browser, tab, send, writes } = filledIn('updatePayment');
    browser.network.delay('token', 5000);
    send();
    tab.press('Logout')();
    browser.server.user = aUser({ id: '8', email: 'next@example.com' });
    logIn(browser, tab);
    browser.settle(5000);
    expect([writes(), tab.messages()]).toEqual([[], [expect.stringContaining('was not saved')]]);
    expect(JSON.stringify(tab.toasts)).not.toContain('Store 1');
  });

  it('is not sent by Enter on a radio button', () => {
    const { tab } = filledIn('updatePayment');
    expect(fireEvent.keyDown(tab.field('Credit Card'), { key: 'Enter' })).toBe(false);
  });

  it('has the prefilled address in its draft, for a new tab', () => {
    const { browser, tab, inNewTab, send, writes } = filledIn('updatePayment');
    tab.type({ 'Billing country': 'CA', 'Billing province': 'ON' })();
    send();
    tab.show(<UpdatePage />);
    tab.type({ 'Billing province': 'QC' })();
    send(inNewTab());
    browser.settle();
    expect(writes()[1][1]).toMatchObject({
      city: 'Ely',
      countryId: 42,
      stateId: expect.any(Number),
    });
  });

  it('says nothing of an ended session once the owner is back, except that it is unsent', () => {
    const { browser, tab, send } = filledIn('updatePayment');
    browser.network.fail('updatePayment', 'unauthenticated', 1, {
      serverMessage: 'Unauthenticated.',
    });
    send();
    act(() => tab.get(Credentials).refused$.next());
    logIn(browser, tab);
    expect(tab.pageText()).not.toContain('Unauthenticated');
    expect(tab.pageText()).toContain('Your payment method has not been saved yet');
  });

  it('names its stores in a decline that comes after the owner has left', () => {
    const { browser, tab } = filledIn('updatePayment');
    browser.network.fail('updatePayment', 'refused');
    tab.submit();
    tab.leave();
    browser.settle();
    expect(tab.toasts).toMatchObject([{ tone: 'error', about: 'Store 1' }]);
  });
});

describe('a second activation', () => {
  function begun() {
    const first = filledIn('activate');
    first.send();
    first.tab.show(<ActivationPage />);
    first.tab.type({ 'Store number': '43' })();
    return first;
  }
  const contactsIn = (tab) =>
    ['Primary contact name', 'Billing city'].map((label) => tab.field(label).value);

  it('keeps the first one’s contacts in a new tab', () => {
    expect(contactsIn(begun().inNewTab())).toEqual(['Ada Reyes', 'Salem']);
  });

  it('is emptied of them too by "Clear the form", for good', () => {
    const { tab } = begun();
    tab.show(<ActivationPage />);
    tab.press('Start over')();
    tab.press('Clear the form')();
    expect(contactsIn(tab)).toEqual(['', '']);
    tab.show(<ActivationPage />);
    expect(contactsIn(tab)).toEqual(['', '']);
  });

  it.each(['open', 'left'])('hands the next person no contacts, whether it is %s', (how) => {
    const { browser, tab } = begun();
    if (how === 'left') tab.leave();
    act(() => tab.get(Visitors).logOutOwner());
    if (how === 'left') tab.show(<ActivationPage />);
    expect([contactsIn(tab), tab.field('Store number').value]).toEqual([['', ''], '43']);
    expect([...browser.items.values()].join()).not.toContain('Reyes');
  });

  it('gets no contacts from one whose reply came after a sign-out', () => {
    const { browser, tab } = filledIn('activate');
    tab.submit();
    act(() => tab.get(Visitors).logOutOwner());
    browser.settle();
    tab.show(<ActivationPage />);
    expect(contactsIn(tab)).toEqual(['', '']);
  });
});

describe('Update Payments', () => {
  function paying(browser = new TestBrowser()) {
    const tab = browser.openTab('workspace');
    tab.show(<PaymentsPage />);
    tab.press('Add Payment Method')();
    tab.type(CARD)();
    return { browser, tab };
  }

  it('knows of a payment whose tab was closed, and asks before another', () => {
    const { browser, tab } = paying();
    browser.network.delay('addMethod', 5000);
    tab.submit();
    browser.settle();
    tab.close();
    const next = paying(browser).tab;
    next.submit();
    browser.settle();
    expect(next.pageText()).toContain('CC xx111 may have been saved');
    expect(document.activeElement.textContent).toContain(DOUBT);
    expect(browser.backend.written('addMethod')).toHaveLength(1);
  });

  it('keeps the earlier method on show after a decline, which names its location if it is late', () => {
    const { browser, tab } = paying();
    tab.submit();
    browser.settle();
    tab.press('Add Payment Method')();
    tab.type({ ...CARD, 'Card number': '4000000000000002' })();
    browser.network.fail('addMethod', 'refused');
    tab.submit();
    tab.leave();
    browser.settle();
    expect(tab.toasts.at(-1)).toMatchObject({ tone: 'error', about: 'Pier 9' });
    tab.show(<PaymentsPage />);
    expect(tab.pageText()).toContain('CC xx111 saved');
  });
});

it('sends a form that stays on its page again only once it has changed', () => {
  const browser = new TestBrowser();
  const tab = browser.openTab('workspace');
  tab.show(<WebsiteTab zone={{ id: '21', name: 'Bar' }} />);
  for (const notes of ['Jazz', 'Soul']) {
    tab.type({ 'Music notes': notes })();
    [1, 2].forEach(() => (tab.submit(), browser.settle()));
  }
  expect(browser.backend.written('saveWebsite').map(([, { notes }]) => notes)).toEqual([
    'Jazz',
    'Soul',
  ]);
});

describe.each([
  ['skipDemo', SkipDemoStep, {}],
  ['requestDemo', DemoStep, { 'Start date': '2027-03-01' }],
])('the last sign-up step, %s, when it is refused on a retry', (call, Step, typed) => {
  function retry(statusAfterwards) {
    const browser = new TestBrowser();
    const withStatus = (demoSignupStatusId) => [aPlayer({ locationId: '10', demoSignupStatusId })];
    browser.server.players = withStatus(14);
    const tab = browser.openTab('workspace');
    tab.show(<Step id="10" name="Pier 9" isSigningUp />);
    tab.type(typed)();
    browser.backend.lostReplies = 1;
    tab.submit();
    browser.settle();
    browser.server.players = withStatus(statusAfterwards);
    browser.network.fail(call, 'refused');
    tab.submit();
    browser.settle();
    return tab;
  }

  it('is finished if the server says so', () => {
    const tab = retry(16);
    expect(tab.address()).toBe('/locations/updated');
    tab.show(<UpdatedPage />);
    expect(tab.pageText()).toContain('Your sign-up is finished');
  });

  it('has failed otherwise', () => {
    const tab = retry(14);
    expect([tab.address(), tab.pageText()]).toEqual(['/', expect.stringMatching(/was not/)]);
  });
});
