import { fireEvent, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { autopilotWith } from '../../testing/autopilot-app';
import { aPlayer } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import { TimeZones } from './time-zones';

it('sets a second zone for the second group alone', () => {
  const players = ['1', '2'].map((id) => aPlayer({ foreignId: id, storeNumber: id }));
  const app = autopilotWith({ setTimeZone: () => null }, { players });
  const { advance } = renderIn(app, <TimeZones players={players} />);
  advance();
  const groups = [
    ['1', 'America/Denver'],
    ['2', 'Europe/Paris'],
  ];
  for (const [store, zone] of groups) {
    fireEvent.click(screen.getByText('Add players'));
    fireEvent.change(screen.getByRole('searchbox'), { target: { value: `Store ${store}` } });
    fireEvent.click(screen.getByText('Add 1 player'));
    fireEvent.change(screen.getByLabelText('Time zone'), { target: { value: zone } });
    fireEvent.click(screen.getByText('Set time zone'));
    advance();
  }
  expect(app.network.sent('setTimeZone')).toEqual([
    [['1-1'], 'America/Denver'],
    [['1-2'], 'Europe/Paris'],
  ]);
});
