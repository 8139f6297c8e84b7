import { expect, it } from 'vitest';
import { aPlayer } from '../../testing/builders';
import { playerKey } from '../players/player';
import { plansAt } from './store-plans';

const player = aPlayer();
const players = [playerKey(player)];
const schedule = (name, more) => ({ kind: 'schedule', name, players, ...more });
const event = (name, start, end, more) => ({ kind: 'event', name, players, start, end, ...more });

it('gives the winning schedule first, and then the events that have not ended in the store', () => {
  const plans = [
    event('Later', '2027-03-09T10:00', '2027-03-09T12:00'),
    schedule('Default', { everyone: true }),
    event('Over', '2027-03-05T08:00', '2027-03-05T09:00'),
    event('Over only in London', '2027-03-05T09:00', '2027-03-05T11:00'),
    event('By a pass', '2027-03-05T09:00', '2027-03-05T23:00', { byPass: {} }),
    schedule('Elsewhere', { players: ['9-9'] }),
    schedule('Own'),
  ];
  const found = plansAt([player], plans, () => 'America/New_York', Date.parse('2027-03-05T15:00Z'));
  expect(found.map(({ name }) => name)).toEqual(['Own', 'Default', 'Over only in London', 'Later']);
});
