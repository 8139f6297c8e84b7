import { expect, it } from 'vitest';
import { BLANK_ACTIVATION } from '../../domain/franchise/activation';
import { Activation } from '../../services/franchise/activation';
import { ACTIVATION_FORM } from '../../services/franchise/autosave';
import { Drafts } from '../../services/shared/drafts';
import { field, pageText, shows, submit, type } from '../../testing/faults/screen';
import { franchiseApp } from '../../testing/franchise-app';
import { anActivation } from '../../testing/payment-builders';
import { renderIn } from '../../testing/render';
import { ActivationPage } from './activation-page';

function open(app = franchiseApp()) {
  const view = renderIn(app, <ActivationPage />);
  const draft = () => app.get(Drafts).read(ACTIVATION_FORM, BLANK_ACTIVATION);
  return { ...app, ...view, app, draft };
}

function readyToSend() {
  const app = franchiseApp();
  app.get(Drafts).save(ACTIVATION_FORM, anActivation({ signature: '' }));
  app.get(Activation).hold({ oneTimeToken: 'token-1', label: 'CC xx111' });
  const page = open(app);
  type({ Signature: 'Ada Reyes' })();
  return page;
}

it('comes back after a reload, without the signature', () => {
  const { store, unmount } = open();
  type({ 'Store number': '0042', Signature: 'My own hand' })();
  expect([...store.items.values()].join()).not.toContain('My own hand');
  unmount();
  open(franchiseApp({ store }));
  expect([field('Store number').value, field('Signature').value]).toEqual(['0042', '']);
});

it('keeps no draft once the form is empty again', () => {
  const { draft } = open();
  type({ 'Store number': '0042', Signature: 'A' })();
  type({ 'Store number': '' })();
  expect(draft()).toBeNull();
});

it.each([
  ['refused', false],
  ['rate-limited', false],
  ['timeout', true],
  ['server', true],
])('keeps its draft after a post that is %s, and doubts after a reload: %s', (kind, isInDoubt) => {
  const { network, advance, unmount, store } = readyToSend();
  network.fail('activate', kind);
  submit();
  advance();
  unmount();
  expect(open(franchiseApp({ store })).draft()).not.toBeNull();
  expect(shows('may have been sent already')()).toBe(isInDoubt);
});

it('is in doubt after a reload in mid-flight', () => {
  const { unmount, store } = readyToSend();
  submit();
  unmount();
  open(franchiseApp({ store }));
  expect(pageText()).toContain('may have been sent already');
});

it('is known to be on its way to a form that is opened again, and its draft goes on success', () => {
  const { app, network, unmount } = readyToSend();
  network.delay('activate', 4000);
  submit();
  unmount();
  const { advance, address, draft } = open(app);
  submit();
  expect(pageText()).toContain('Sending');
  advance(4000);
  expect([network.sent('activate').length, address(), draft()]).toEqual([
    1,
    '/signup_success',
    null,
  ]);
});
