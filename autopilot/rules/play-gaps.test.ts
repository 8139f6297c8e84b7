import { expect, it } from 'vitest';
import { gapsIn } from './play-gaps';

const at = (time) => Date.parse(`2027-03-05T${time}Z`);

const play = (time, title = time, durationS = 240) => ({
  title,
  artist: 'Zoë Keating',
  durationS,
  startedAt: new Date(at(time)).toISOString(),
});

const span = (from, to) => [at(from), at(to)];

it('marks each gap with the cause that explains most of it', () => {
  const plays = [
    play('10:00'),
    play('10:05'),
    play('10:11'),
    play('11:00', 'Of no length', null),
    play('12:00'),
  ];
  const timeline = {
    known: [span('10:00', '10:20'), span('10:55', '13:00')],
    outages: [span('11:35', '12:00'), span('10:20', '10:55'), span('12:40', '13:00')],
  };
  expect(
    gapsIn(span('10:00', '13:00'), plays, timeline).map(
      ({ from, to, cause }) => `${from.slice(11, 16)} ${to.slice(11, 16)} ${cause}`,
    ),
  ).toEqual([
    '10:09 10:11 silent',
    '10:15 11:00 unknown',
    '11:10 12:00 offline',
    '12:04 13:00 silent',
  ]);
});
