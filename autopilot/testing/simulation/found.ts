// Short ways to write the scenarios that are kept as tests. Times are in seconds.
import type { Act, Fault, Kind, PlannedSound, Quirk, Scenario, Sound, Value } from './scenario';

type Block = [fromS: number, toS: number, sound: PlannedSound];

export const saved = (atS: number, ...blocks: Block[]): Act => ({
  atS,
  act: 'save',
  plan: {
    name: 'Week',
    kind: 'schedule',
    by: 'ann',
    rooms: [0],
    runs: blocks.map(([fromS, toS, sound]) => ({ fromS, toS, sound })),
  },
});
export const week = (...blocks: Block[]) => saved(10, ...blocks);
export const once = (fromS: number, toS: number, sound: Sound): Act => ({
  atS: 11,
  act: 'save',
  plan: { name: 'Later', kind: 'one-time', by: 'ann', rooms: [0], runs: [{ fromS, toS, sound }] },
});
const changed =
  (isLogged: boolean) =>
  (atS: number, kind: Kind, value: Value): Act => ({
    atS,
    act: 'hand',
    room: 0,
    kind,
    value,
    isLogged,
  });
export const [byHand, inPortal] = [changed(false), changed(true)];
export const resumed = (atS: number): Act => ({ atS, act: 'resume', room: 0 });
export const during = (fromS: number, toS: number, fault: Fault['fault'], more = {}) =>
  ({ fromS, toS, fault, ...more }) as Fault;

/** The plans' room starts at volume 70. Another keeps the list from being empty. */
export const room = (acts: Act[], faults: Fault[] = [], quirks: Quirk[] = []): Scenario => ({
  rooms: [
    { volume: 70, quirks },
    { volume: 50, quirks: [] },
  ],
  people: ['ann'],
  acts,
  faults,
});
export const ITS = { room: 0 };
