import { fireEvent, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { UsageLog } from '../../ports/usage-log';
import { franchiseApp } from '../../testing/franchise-app';
import { renderIn } from '../../testing/render';
import { PaymentDialog } from './payment-dialog';

const CARD = {
  'Card first name': 'Ada',
  'Card last name': 'Reyes',
  'Card number': '5555-5555-5555-4444',
  'Expiration month': '01',
  'Card CVV': '007',
};

function filledIn(locationId: string | null) {
  const app = franchiseApp();
  const record = vi.spyOn(app.get(UsageLog), 'record');
  const handlers = { onCreated: vi.fn(), onClose: vi.fn() };
  const view = renderIn(app, <PaymentDialog locationId={locationId} {...handlers} />);
  const year = String(new Date(app.clock.now()).getFullYear() + 1);
  // As autofill does it: whole values, with no key presses or focus.
  Object.entries({ ...CARD, 'Expiration year': year }).forEach(([label, value]) =>
    fireEvent.change(screen.getByLabelText(label), { target: { value } }),
  );
  const submit = () => fireEvent.submit(screen.getByText('Submit').closest('form'));
  return { ...app, ...view, ...handlers, submit, events: () => record.mock.calls.flat() };
}

it('takes autofilled values, and makes one payment of two submits', () => {
  const { submit, advance, network, onCreated, onClose, events } = filledIn('7');
  expect(screen.getByLabelText('Card type').value).toBe('MasterCard');
  submit();
  submit();
  fireEvent.click(screen.getByLabelText('Close'));
  expect([screen.getByText('Submit').closest('button').disabled, onClose.mock.calls]).toEqual([
    true,
    [],
  ]);
  advance();
  expect(network.calls.map(({ name }) => name).filter((name) => /token|Method/.test(name))).toEqual(
    ['token', 'addMethod'],
  );
  expect(onCreated.mock.calls).toMatchObject([
    [{ oneTimeToken: 'token-1', type: 'card', name: 'Ada Reyes', label: 'CC xx444' }],
  ]);
  expect(onClose).toHaveBeenCalledOnce();
  expect(events()).toEqual([
    {
      type: 'payment',
      pageName: 'PaymentMethod',
      locationId: '7',
      message: 'Token created (card)',
    },
  ]);
});

it('asks for no token without a location', () => {
  const { submit, messages, network } = filledIn(null);
  expect(messages()).toEqual(['Error: No location id set']);
  submit();
  expect(network.sent('token')).toEqual([]);
});

it('keeps a number that the provider quotes out of the event', () => {
  const { submit, advance, provider, events } = filledIn('7');
  provider.refusal = 'Card 5555 5555 is invalid';
  submit();
  advance();
  expect(events()).toMatchObject([{ message: 'Token failed (card): Card #### #### is invalid' }]);
  expect(screen.getByText('Submit').disabled).toBe(false);
});

it.each([
  [0, 'Payment Method has been saved'],
  [1, 'We could not confirm whether your payment method was saved'],
])('tells a user who left in mid-flight how it ended (%i failures)', (times, message) => {
  const { submit, advance, network, unmount, messages } = filledIn('7');
  network.fail('addMethod', 'timeout', times);
  submit();
  unmount();
  advance();
  expect(messages()).toEqual([message]);
});
