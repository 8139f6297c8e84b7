import { isInRange, rangeLabel } from '../playback/volume-range';
import type { Player } from '../players/player';
import { roomNameOf, storeNameOf } from '../players/room-name';
import { nameKey, namesText } from '../shared/text';
import { playersBy, roomNamesIn, type AlikeRooms } from './alike-rooms';
import { blockSpanOn, isTied } from './block-times';
import { readsNextDay, weekdayKey } from './day-keys';
import { hoursWarnings } from './hours-checks';
import { KINDS, valueIn, withRooms, type Block, type Plan, type Sound } from './plan';
import { storeNamesOf } from './plan-coverage';
import { blockTimesText } from './plan-wording';
import { remembered } from './remembered';
import type { StoreHours } from './store-hours';
import { weekdayOf, type WallSpan } from './wall-time';
import { dayOfAnyWeek, EVERY_DAY, usualHours } from './week';

const MOST_STORES_NAMED = 50;

const blockName = (block: Block) => `“${block.name || blockTimesText(block)}”`;

/** One that ends before it starts overlaps nothing. */
const overlap = (a?: WallSpan | null, b?: WallSpan | null) =>
  !!a && !!b && Math.max(a[0], b[0]) < Math.min(a[1], b[1]);

/** Blocks that set the same thing at once in some store's usual week. Two fixed ones cannot be saved so. */
function overlapWarnings(blocks: Block[], rooms: AlikeRooms[]): string[] {
  const kindsOf = remembered((block: Block) =>
    KINDS.filter((kind) => withRooms(block).some((one) => valueIn(one, kind) !== undefined)),
  );
  const pairs = blocks.flatMap((a, index) =>
    blocks.slice(index + 1).flatMap((b) => {
      const kind = (isTied(a) || isTied(b)) && kindsOf(a).find((one) => kindsOf(b).includes(one));
      return kind ? { a, b, kind } : [];
    }),
  );
  if (!pairs.length) return [];

  type Day = [hours: StoreHours | undefined, weekday: number];
  const readsNext = readsNextDay(blocks);
  const spansOn = remembered(
    ([hours, weekday]: Day) => {
      const [usual, day] = [usualHours(hours), dayOfAnyWeek(weekday)];
      const own = blocks.filter(({ days }) => days.includes(weekdayOf(day)));
      return new Map(own.map((block) => [block, blockSpanOn(block, usual, day)]));
    },
    ([hours, day]) => `${day} ${weekdayKey(hours, day)};${readsNext && weekdayKey(hours, day + 1)}`,
  );
  type Spans = ReturnType<typeof spansOn>;
  const pairsAcross = remembered((first: Spans) =>
    remembered((second: Spans) =>
      pairs.filter(
        ({ a, b }) =>
          overlap(first.get(a), first.get(b)) ||
          overlap(first.get(a), second.get(b)) ||
          overlap(second.get(a), first.get(b)),
      ),
    ),
  );
  const pairsIn = remembered((hours: StoreHours | undefined) => {
    const found = new Set<(typeof pairs)[number]>();
    let before = spansOn([hours, 1]);
    for (const day of EVERY_DAY) {
      const next = spansOn([hours, day + 1]);
      for (const pair of pairsAcross(before)(next)) found.add(pair);
      before = next;
    }
    return [...found];
  });
  return [...playersBy(rooms, ({ facts }) => pairsIn(facts.hours))].map(
    ([{ a, b, kind }, players]) =>
      `${blockName(a)} and ${blockName(b)} overlap, and both set the ${kind}, in ${namesText(storeNamesOf(players), MOST_STORES_NAMED)}. The one that starts later takes over.`,
  );
}

function unknownRoomWarnings(plan: Plan, players: Player[]): string[] {
  const known = new Set(players.map((player) => nameKey(roomNameOf(player))));
  return roomNamesIn(plan)
    .filter((name) => !known.has(nameKey(name)))
    .map((name) => `No store in this ${plan.kind} has a room called “${name}”.`);
}

/** Volumes outside their own range, or outside one that holds at all hours in any of the rooms. */
function volumeWarnings(plan: Plan, rooms: AlikeRooms[]): string[] {
  const beside = [...new Set(rooms.map(({ plans }) => plans))].flat();
  const schedules = [...new Set([plan, ...beside])].filter(({ kind }) => kind === 'schedule');
  const parts: [string, Sound][] = [[`“${plan.name}”`, plan]];
  if (plan.kind === 'schedule')
    parts.push(...plan.blocks.map((block): [string, Sound] => [blockName(block), block]), [
      '“When closed”',
      plan.whenClosed ?? {},
    ]);
  const rangeFor = ({ rooms = {}, volumeRange }: Sound, room: string) =>
    Object.entries(rooms).find(([name]) => nameKey(name) === nameKey(room))?.[1].volumeRange ??
    volumeRange;

  return parts.flatMap(([label, sound]) => {
    const holders = [[label, sound], ...schedules.map((one) => [`“${one.name}”`, one])];
    return [['', sound] as const, ...Object.entries(sound.rooms ?? {})].flatMap(
      ([room, { volume }]) =>
        (holders as [string, Sound][])
          .flatMap(([name, holder]) => {
            const range = rangeFor(holder, room);
            return volume && range && !isInRange(volume, range)
              ? `${label} sets ${volume}%${room && ` in ${room}`}, which is outside the range of ${name}, ${rangeLabel(range)}.`
              : [];
          })
          .slice(0, 1),
    );
  });
}

/** What may not be as meant, in sentences. `running` are those of its rooms where no other plan wins. */
export function planWarnings(
  plan: Plan,
  covered: Player[],
  running: AlikeRooms[],
  nowMs: number,
): string[] {
  const stores = running.flatMap(({ players, facts: { hours } }) =>
    players.map((player) => ({ name: storeNameOf(player), hours })),
  );
  return [
    ...new Set([
      ...hoursWarnings(plan, stores, nowMs),
      ...overlapWarnings(plan.kind === 'schedule' ? plan.blocks : [], running),
      ...unknownRoomWarnings(plan, covered),
      ...volumeWarnings(plan, running),
    ]),
  ];
}
