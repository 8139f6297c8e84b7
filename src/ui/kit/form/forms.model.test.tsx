import { act, cleanup } from '@testing-library/react';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Credentials } from '../../../ports/credentials';
import { Visitors } from '../../../services/franchise/visitors';
import { aUser } from '../../../testing/builders';
import { FORMS, logIn } from '../../../testing/forms/sendable';
import { TestBrowser } from '../../../testing/forms/tabs';
import { holdsForAll, modelRuns } from '../../../testing/properties';
import { WebsiteTab } from '../../creative/website-tab';

/** Fewer than the other models, since each step renders. */
const RUNS = modelRuns(20);
const TABS = [0, 1];

const step = (name, values, run, weight = 1) => ({
  weight,
  arbitrary: fc.constantFrom(...values).map((value) => ({
    run: (model) => run(model, value),
    toString: () => `${name} ${value}`,
  })),
});

function holds(steps, begin) {
  const anySteps = fc.array(fc.oneof(...steps), { minLength: 8, maxLength: 24, size: 'max' });
  holdsForAll(
    fc
      .property(anySteps, (some) => {
        const model = begin();
        for (const { run } of some) {
          run(model);
          model.check();
        }
        model.browser.settle(60_000);
        model.check();
      })
      .afterEach(cleanup),
    RUNS,
  );
}

const mishaps = (write) => [
  step('lose a reply', [1], ({ browser }) => (browser.backend.lostReplies = 1)),
  step('refuse', [1], ({ browser }) => browser.network.fail(write, 'refused', 1)),
  step('slow down', [write], ({ browser }) => browser.network.delay(write, 3000)),
  step('tabs sleep for', [0, 3000], ({ browser }, ms) => browser.advance(ms)),
  step('wait', [0, 3000], ({ browser }, ms) => browser.settle(ms), 3),
];

/** Each intent is told by a mark of its own, typed into a field that the draft keeps. */
class Sender {
  browser = new TestBrowser();
  tabs = [];
  /** By mark: how many writes the user has asked for, and under which sign-in. */
  intents = new Map();
  /** By tab: the mark that it last held. */
  held = [];

  constructor(write, label) {
    Object.assign(this, { write, label, form: FORMS[write] });
    this.reopen(0);
    this.type(0);
    this.reopen(1);
  }

  isEditable = (tab) => tab.shows(this.label)() && !tab.field(this.label).matches(':disabled');
  sentOf = (mark) =>
    this.browser.backend.writes.filter((one) => JSON.stringify(one).includes(mark));
  signIn = () => this.tabs[0].get(Credentials).accessToken();

  reopen(index) {
    this.tabs[index]?.close();
    this.tabs[index] = this.browser.openTab(this.form.area);
    this.show(index);
  }

  show(index) {
    const tab = this.tabs[index];
    this.form.show(tab, this.browser);
    this.held[index] = tab.shows(this.label)() ? tab.field(this.label).value : '';
    // Without a draft, another card would be another intent.
    if (this.isEditable(tab) && /Discard draft|Start over/.test(tab.pageText()))
      this.form.complete(tab);
  }

  type(index) {
    const [tab, mark] = [this.tabs[index], `<${this.intents.size}>`];
    if (!this.isEditable(tab)) return;
    tab.type({ ...this.form.draft, [this.label]: mark })();
    this.form.complete(tab);
    this.intents.set(mark, { asked: 1, signIn: this.signIn() });
    this.held[index] = mark;
  }

  askAgain(index) {
    const intent = this.intents.get(this.held[index]);
    if (intent) intent.asked++;
  }

  tap(index) {
    const tab = this.tabs[index];
    if (!tab.shows(this.label)()) return;
    // This message invites the repeat. No payment's does.
    if (tab.shows('so you can send it again')()) this.askAgain(index);
    tab.submit();
  }

  insist(index) {
    if (!this.tabs[index].shows('Send it anyway')()) return;
    this.askAgain(index);
    this.tabs[index].press('Send it anyway')();
  }

  changeOwner(index) {
    const tab = this.tabs[index];
    if (tab.shows('Logout')()) tab.press('Logout')();
    else act(() => tab.get(Visitors).logOutOwner());
    this.browser.server.user = aUser({ email: `${this.signIn()}${this.intents.size}@example.com` });
    logIn(this.browser, tab);
    this.show(index);
  }

  check() {
    for (const [mark, { asked, signIn }] of this.intents) {
      expect(this.sentOf(mark).length, `writes of ${mark}`).toBeLessThanOrEqual(asked);
      if (this.write === 'updatePayment')
        this.sentOf(mark).forEach(({ author }) => expect(author, `payer of ${mark}`).toBe(signIn));
    }
    this.tabs.forEach((tab, index) => {
      if (/success/.test(tab.address()) || tab.shows('was sent from another tab')())
        expect(this.sentOf(this.held[index]), `shown as sent in tab ${index}`).not.toEqual([]);
    });
  }
}

it.each([
  ['support', 'Subject'],
  ['activate', 'Store city'],
  ['updatePayment', 'Billing city'],
])('%s makes at most one write of an intent, and claims only that', (write, label) => {
  const steps = [
    ...mishaps(write),
    step('type in', TABS, (model, index) => model.type(index), 2),
    step('tap in', TABS, (model, index) => model.tap(index), 6),
    step('insist in', TABS, (model, index) => model.insist(index)),
    step('leave and return in', TABS, (model, index) => model.show(index)),
    step('close and reopen', TABS, (model, index) => model.reopen(index)),
    step('slow down', ['token'], ({ browser }) => browser.network.delay('token', 3000)),
  ];
  if (write !== 'support')
    steps.push(step('sign out in', TABS, (model, index) => model.changeOwner(index)));
  holds(steps, () => new Sender(write, label));
});

const NOTES = 'Music notes';

/** Two tabs and a colleague edit one record. Every text that anybody types is new. */
class Editors {
  browser = new TestBrowser();
  tabs = TABS.map(() => this.browser.openTab('workspace'));
  count = 0;
  /** Each text that the server has held, and who put it there. */
  history = [{ notes: '', by: null }];
  /** By tab: each text that it has had on screen. */
  seen = TABS.map(() => new Set());
  /** By tab: what it showed when it last made a write, and what that write held. */
  lastWrite = [];

  constructor() {
    TABS.forEach((index) => this.show(index));
    this.check();
  }

  show(index) {
    this.tabs[index].show(<WebsiteTab zone={{ id: '21', name: 'Bar' }} />);
    // A returning form may hold the other tab's draft, and so what that tab has seen.
    this.seen[1 - index].forEach((notes) => this.seen[index].add(notes));
  }

  type(index, notes = `<${this.count++}>`) {
    this.tabs[index].type({ [NOTES]: notes })();
  }

  colleagueSaves() {
    const [{ backend }, notes] = [this.browser, `<${this.count++}>`];
    backend.website = { ...backend.website, notes };
    this.history.push({ notes, by: 'colleague' });
  }

  /** The read and the write follow at once, since the API cannot guard the gap between them. */
  tap(index) {
    const { backend } = this.browser;
    const [shown, count] = [this.tabs[index].field(NOTES).value, backend.writes.length];
    const before = this.history.at(-1);
    this.tabs[index].submit();
    this.browser.advance();
    if (backend.writes.length === count) return;
    const { notes } = backend.website;
    if (notes !== before.notes) {
      expect([...this.seen[index]], 'replaced unseen').toContain(before.notes);
      this.history.push({ notes, by: index });
    }
    const isLeftAlone = before.by !== index && this.history.some((held) => held.notes === shown);
    if (!isLeftAlone) expect(notes, 'the text that was saved').toBe(shown);
    this.lastWrite[index] = notes;
  }

  answer(index, choice) {
    if (this.tabs[index].shows(choice)()) this.tabs[index].press(choice)();
  }

  check() {
    this.tabs.forEach((tab, index) => {
      const { value } = tab.field(NOTES);
      [value, ...(tab.pageText().match(/<\d+>/g) ?? [])].forEach((one) =>
        this.seen[index].add(one),
      );
      if (tab.holds('button[aria-disabled]')())
        expect(value, 'shown as saved').toBe(this.lastWrite[index]);
    });
  }
}

it('a record loses nobody’s change unseen, and "Saved" means that the server took those values', () => {
  holds(
    [
      ...mishaps('saveWebsite'),
      step('type in', TABS, (model, index) => model.type(index), 3),
      step('type back in', TABS, (model, index) => model.type(index, ''), 2),
      step('tap in', TABS, (model, index) => model.tap(index), 6),
      step('keep mine in', TABS, (model, index) => model.answer(index, 'Keep mine'), 2),
      step('use theirs in', TABS, (model, index) => model.answer(index, 'Use theirs')),
      step('leave and return in', TABS, (model, index) => model.show(index), 2),
      step('a colleague saves', [1], (model) => model.colleagueSaves(), 2),
    ],
    () => new Editors(),
  );
});
