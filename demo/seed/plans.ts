import { BUSINESSES } from '../../mock-api/data/businesses';
import type { World } from '../../mock-api/world';
import { dayAfter, mondayOf } from '../../src/domain/history/days';
import type { Plan } from '../../src/domain/schedules/plan';
import { EVERY_DAY, WEEKDAYS, WEEKEND } from '../../src/domain/schedules/week';

export function managersPlans({ settings }: World, today: string): Plan[] {
  const {
    mixes: [gentle, lively],
    occasions: [early, weekend, midday, evening, party = ''],
  } = BUSINESSES[settings.kind];
  const friday = dayAfter(mondayOf(dayAfter(today, 3)), 4);
  return [
    {
      kind: 'schedule',
      id: 'demo-old-town',
      name: settings.locations > 1 ? 'Old Town week' : 'Our week',
      players: ['2-103', '1-104'],
      blocks: [
        { name: early, days: WEEKDAYS, start: '06:00', end: '11:00', volume: 30 },
        {
          name: weekend,
          days: WEEKEND,
          start: '08:00',
          end: '14:00',
          mix: gentle,
          volume: 50,
        },
        { name: midday, days: WEEKDAYS, start: '11:00', end: '14:00', volume: 64 },
        {
          name: evening,
          days: EVERY_DAY,
          start: '16:00',
          end: '19:00',
          mix: lively,
          volume: 70,
        },
      ],
    },
    {
      kind: 'event',
      id: 'demo-party',
      name: party,
      players: ['1-104'],
      start: `${friday}T19:00`,
      end: `${friday}T22:00`,
      mix: lively,
      volume: 82,
    },
  ];
}
