import { screen } from '@testing-library/react';
import { useState } from 'react';
import { expect, it, vi } from 'vitest';
import { renderIn } from '../../testing/render';
import { ZoneField } from './zone-field';

function Form({ onSubmit }) {
  const [values, change] = useState({ timeZone: 'Asia/Calcutta' });
  const onChange = ({ target }) => change({ timeZone: target.value });
  const field = () => ({ label: 'Time zone', value: values.timeZone, onChange });
  return (
    <form onSubmit={onSubmit}>
      <ZoneField form={{ values, change, field }} />
      <button>Set</button>
    </form>
  );
}

it('narrows the zones to a search, chooses its first match, and sets nothing on Enter', async () => {
  const link = { now: () => Date.parse('2027-01-12T16:00Z') };
  const onSubmit = vi.fn();
  const { user } = renderIn({ container: { get: () => link } }, <Form onSubmit={onSubmit} />);
  const zones = screen.getByLabelText<HTMLSelectElement>('Time zone');
  const shown = () => [...zones.options].map(({ text }) => text);
  expect([zones.value, shown()[0]]).toEqual(['Asia/Calcutta', 'Calcutta (GMT+5:30)']);

  await user.type(screen.getByRole('textbox'), 'kyiv{Enter}');
  expect([zones.value, shown()]).toEqual(['Europe/Kyiv', ['Kyiv (GMT+2)']]);
  expect(onSubmit).not.toHaveBeenCalled();

  await user.keyboard('x');
  expect([zones.value, screen.getByRole('status').textContent]).toEqual([
    'Europe/Kyiv',
    'No time zone matches. Try a large city nearby.',
  ]);

  await user.clear(screen.getByRole('textbox'));
  await user.keyboard('Portland');
  expect([zones.value, screen.getByRole('status').textContent]).toEqual([
    'America/Los_Angeles',
    'That can mean 2 time zones. Check the one that is chosen.',
  ]);
});
