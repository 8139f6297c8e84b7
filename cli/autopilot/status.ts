import { everyOffPlanRoom } from '../../autopilot/app/off-plan';
import { linkProblemOf } from '../../autopilot/rules/link-problem';
import { stamp } from '../../autopilot/rules/messages';
import type { Link } from '../../autopilot/storage/links';
import { readStorage, type DatabaseLocation, type Storage } from '../../autopilot/storage/storage';
import { ago } from '../../src/domain/board/board-view';
import { offPlanText } from '../../src/domain/schedules/off-plan';
import { compareNaturally, counted } from '../../src/domain/shared/text';
import { DAY_MS } from '../../src/domain/shared/time-units';
import { withoutControls } from '../check/printable';

/** Its user may have gone for good, and a monitor must not fail for ever. */
const STOPPED_COUNTS_MS = 7 * DAY_MS;

type OffPlan = Awaited<ReturnType<typeof everyOffPlanRoom>>;

const entry = (head: string, detail: string | null) => [
  `  ${withoutControls(head)}`,
  ...(detail ? [`    ${withoutControls(detail)}`] : []),
];

function stateOf({ status, statusAtMs, health: { seenAtMs } }: Link, nowMs: number): string {
  const since = (ms: number) => ago((nowMs - ms) / 1000);
  if (status === 'refused') return `stopped ${since(statusAtMs)}`;
  const read = seenAtMs ? `last read its players ${since(seenAtMs)}` : 'has not read its players';
  return `${status === 'on' ? 'on' : 'turning off'}, ${read}`;
}

function linkLines(links: Link[], nowMs: number): string[] {
  if (!links.length) return ['Nobody has turned Autopilot on.'];
  return [
    counted(links.length, 'link'),
    ...links.flatMap((link) =>
      entry(`${link.email} (user ${link.userId}): ${stateOf(link, nowMs)}`, linkProblemOf(link)),
    ),
  ];
}

function roomLines(offPlan: OffPlan): string[] {
  if (!offPlan.length) return ['No room is off plan.'];
  return [
    `${counted(new Set(offPlan.map(({ room }) => room.player)).size, 'room')} off plan`,
    ...offPlan.flatMap(({ room, link }) =>
      entry(
        `${room.title} (${room.player}) ${offPlanText(room, (ms) => stamp(ms, room.timeZone))}.`,
        [room.reason?.replace(/\.?$/, '.'), link && `Link: ${link.email}`]
          .filter(Boolean)
          .join(' '),
      ),
    ),
  ];
}

const isTroubled = (link: Link, nowMs: number) =>
  link.status === 'refused'
    ? nowMs - link.statusAtMs < STOPPED_COUNTS_MS
    : linkProblemOf(link) !== null;

async function reportOn(storage: Storage, nowMs: number) {
  const instances = await storage.leases.instanceCount(nowMs);
  const links = (await storage.links.all()).sort((a, b) => compareNaturally(a.email, b.email));
  const offPlan = await everyOffPlanRoom(storage, links, nowMs);
  const head = instances
    ? `Autopilot is running${instances > 1 ? `, as ${instances} instances` : ''}.`
    : 'Autopilot is not running. This is what it last knew.';
  return {
    text: [[head], linkLines(links, nowMs), roomLines(offPlan)]
      .map((lines) => lines.join('\n'))
      .join('\n\n'),
    isWell: instances > 0 && !offPlan.length && !links.some((link) => isTroubled(link, nowMs)),
  };
}

/** Ends with status 1 if somebody should look. */
export async function printStatus(where: DatabaseLocation): Promise<void> {
  const storage = await readStorage(where);
  const { text, isWell } = await reportOn(storage, Date.now()).finally(() => storage.close());
  console.log(text);
  process.exitCode = isWell ? 0 : 1;
}
