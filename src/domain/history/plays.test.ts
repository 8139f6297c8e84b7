import { describe, expect, it } from 'vitest';
import { linesAround, linesMatching, linesOf } from './plays';

const at = (time) => Date.parse(`2027-03-05T${time}Z`);
const play = (time, title = time, durationS = 240) => ({
  title,
  artist: 'Zoë Keating',
  durationS,
  startedAt: new Date(at(time)).toISOString(),
});
describe('a day', () => {
  const gap = { from: play('18:46').startedAt, to: play('19:30').startedAt, cause: 'offline' };
  const plays = ['19:30', '18:41:30', '18:38:30', '18:25', '18:21', '18:15'].map((time) =>
    play(time),
  );
  const lines = linesOf({ plays, gaps: [gap], timeZone: 'Europe/Berlin' });
  const around = (time) => {
    const found = linesAround(lines, time);
    return [found.lines.map((line) => line.time).join(' '), found.current?.time];
  };

  it('is in the store’s time, newest first', () => {
    expect(lines.map(({ time, fromMs, toMs }) => `${time} ${(toMs - fromMs) / 60_000}`)).toEqual([
      '20:30 4',
      '19:46 44',
      '19:41 4.5',
      '19:38 3',
      '19:25 13.5',
      '19:21 4',
      '19:15 6',
    ]);
  });

  it('shows what was around a time, and what was under way', () => {
    expect(['19:40', '20:15', '19:25', '19:00', '08:00', '20:34'].map(around)).toEqual([
      ['19:46 19:41 19:38 19:25', '19:38'],
      ['20:30 19:46', '19:46'],
      ['19:38 19:25 19:21 19:15', '19:25'],
      ['19:15', undefined],
      ['', undefined],
      ['20:30 19:46', undefined],
    ]);
    expect(around('19:41')[1]).toBe('19:41');
    expect(linesAround([], '10:00')).toEqual({ lines: [] });
  });

  it('is searched by title and artist', () => {
    expect(['zoe 18:2', 'nothing'].map((query) => linesMatching(lines, query).length)).toEqual([
      2, 0,
    ]);
  });
});
