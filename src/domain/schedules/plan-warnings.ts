import { isInRange, rangeLabel } from '../playback/volume-range';
import type { Player } from '../players/player';
import { roomNameOf, storeNameOf } from '../players/room-name';
import { nameKey, namesText } from '../shared/text';
import { playersBy, roomNamesIn, type AlikeRooms } from './alike-rooms';
import { blockSpanOn, isTied } from './block-times';
import { hoursWarnings } from './hours-checks';
import { KINDS, valueIn, withRooms, type Block, type Plan, type Sound } from './plan';
import { storeNamesOf } from './plan-coverage';
import { blockTimesText } from './plan-wording';
import { remembered } from './remembered';
import { openingsOn, type StoreHours } from './store-hours';
import { weekdayOf } from './wall-time';
import { dayOfAnyWeek, EVERY_DAY, usualHours } from './week';

const MOST_STORES_NAMED = 50;

const blockName = (block: Block) => `“${block.name || blockTimesText(block)}”`;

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

  const daysRead = blocks.some(({ end }) => end.startsWith('open')) ? [0, 1, 2] : [0, 1];
  // Stores that differ over a week still share most of their days.
  const pairsFrom = remembered(
    ([hours, day]: [StoreHours, number]) => {
      const spansOf = remembered((block: Block) =>
        [day, day + 1]
          .map((one) => block.days.includes(weekdayOf(one)) && blockSpanOn(block, hours, one))
          .flatMap((span) => (span && span[0] < span[1] ? [span] : [])),
      );
      return pairs.filter(({ a, b }) =>
        spansOf(a).some(([from, to]) => spansOf(b).some((span) => from < span[1] && span[0] < to)),
      );
    },
    ([hours, day]) => `${day} ${daysRead.map((later) => openingsOn(hours, day + later)).join(';')}`,
  );
  const pairsIn = remembered((hours: StoreHours | undefined) => {
    const usual = usualHours(hours);
    return [...new Set(EVERY_DAY.flatMap((day) => pairsFrom([usual, dayOfAnyWeek(day)])))];
  });
  return [...playersBy(rooms, ({ facts }) => pairsIn(facts.hours))].map(
    ([{ a, b, kind }, players]) =>
      `${blockName(a)} and ${blockName(b)} overlap, and both set the ${kind}, in ${namesText(storeNamesOf(players), MOST_STORES_NAMED)}. The one that starts later wins.`,
  );
}

function unknownRoomWarnings(plan: Plan, players: Player[]): string[] {
  const known = new Set(players.map((player) => nameKey(roomNameOf(player))));
  return roomNamesIn(plan)
    .filter((name) => !known.has(nameKey(name)))
    .map((name) => `No store of this ${plan.kind} has a room called “${name}”.`);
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
