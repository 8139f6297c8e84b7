import type { LoggedChange } from '../../src/contract/autopilot/changes';
import type { CommandKind } from '../../src/domain/playback/command';
import { isInRange } from '../../src/domain/playback/volume-range';
import { isInstalled, type Player } from '../../src/domain/players/player';
import { roomNameOf } from '../../src/domain/players/room-name';
import type { Occurrence } from '../../src/domain/schedules/occurrences';
import { placeKeyOf } from '../../src/domain/schedules/planner';
import { readingOf } from '../../src/domain/schedules/reading';
import { DAY_MS, MINUTE_MS } from '../../src/domain/shared/time-units';
import { agendaOf, PLANNED_AT_ONCE } from '../app/agenda-of';
import { inChunks } from '../chunks';
import type { Context } from '../context';
import type { Agenda, AgendaFacts } from '../rules/agenda';
import { withLoggedChange } from '../rules/by-person';
import { runBehind } from '../rules/outside-range';
import { LONGEST_PASS_EVENT_MS } from '../rules/pass-event';
import { AT_REST, type SettingState } from '../rules/setting-state';
import type { Link } from '../storage/links';
import { settingKey, type StoredSetting } from '../storage/setting-states';

/** A volume is decided with its player's mute in hand, so the mute comes first. */
const DECIDING_ORDER: CommandKind[] = ['mute', 'volume', 'mix'];
/** A block that is planned on time must not wait for the log to be read. */
const LATE_MS = 5000;
const MOST_CAUGHT_UP_MS = 7 * DAY_MS;
/** A few quick lists that lack a player do not hand it to a colleague. */
const LOST_AFTER_MS = 10 * MINUTE_MS;

/** One setting of one player that a link may have to act on. */
export interface Task extends StoredSetting {
  /** Absent when the list lacks the player, or could not be read. */
  report?: Player;
  /** Absent for a player that no list has shown since the upgrade, whose plans cannot be timed. */
  room: SettingState['room'];
  facts: AgendaFacts | undefined;
  runs: Occurrence[];
  /** The last whole list lacked the player, if only by being empty. */
  isMissing: boolean;
  /** Its holder can no longer steer it. */
  isAdoptable: boolean;
  lastVolume?: number;
  /** For a volume. */
  mute?: Task;
}

/** The history knows the volume of a player that has no baseline yet, and does not show one now. */
async function addLastVolumes({ storage }: Context, tasks: Task[]): Promise<void> {
  const lacking = tasks.filter(
    ({ kind, state, report }) =>
      kind === 'volume' &&
      state.baseline === undefined &&
      report &&
      isInstalled(report.typeId) &&
      readingOf(report, kind) === undefined,
  );
  const cursors = await storage.cursors.of(lacking.map(({ player }) => player));
  for (const task of lacking)
    task.lastVolume = Number(cursors.get(task.player)?.cursor.readings.volume) || undefined;
}

/** A pass's mute or mix is an event, and no change by hand. */
const isByHand = ({ source, kind }: LoggedChange) =>
  source === 'portal' || (source === 'pass' && kind === 'volume');

/** A player that is first planned in the middle of a block had no state to take the portal's changes. */
async function addLoggedChanges(
  { storage }: Context,
  tasks: Task[],
  agenda: Agenda,
  nowMs: number,
) {
  const late = new Map(
    tasks.flatMap((task) => {
      const wanted = !task.version && task.report && agenda.wanted(task.runs, task.kind, nowMs);
      return wanted && nowMs - wanted.fromMs > LATE_MS
        ? [[settingKey(task), { task, wanted }] as const]
        : [];
    }),
  );
  const players = new Set([...late.values()].map(({ task }) => task.player));
  const fromMs = [...late.values()].reduce((ms, { wanted }) => Math.min(ms, wanted.fromMs), nowMs);
  for (const change of (await storage.changes.after([...players], fromMs)).reverse()) {
    const [one, atMs] = [late.get(settingKey(change)), Date.parse(change.at)];
    if (!one || !isByHand(change) || atMs < one.wanted.fromMs) continue;
    const { task, wanted } = one;
    task.state = withLoggedChange(task.state, { value: change.value, atMs }, wanted.value);
  }
}

/** Of the other links that should bring a room back into its range, those that cannot see it. */
async function blindLinks(
  { storage, pollMs }: Context,
  { userId }: Link,
  tasks: Task[],
  agenda: Agenda,
  nowMs: number,
): Promise<Set<string>> {
  const [senders, blind] = [new Set<string>(), new Set<string>()];
  for (const { kind, report, runs, link } of tasks) {
    const range = kind === 'volume' && agenda.range(runs, nowMs);
    if (range && report?.volume && !isInRange(report.volume, range))
      senders.add(link || (agenda.authorOf(runBehind(range, report.volume)) ?? userId));
  }
  senders.delete(userId);
  for (const sender of senders) {
    const { problem, seenAtMs = 0 } = (await storage.links.of(sender))?.health ?? {};
    if (problem && nowMs - seenAtMs > pollMs + LOST_AFTER_MS) blind.add(sender);
  }
  return blind;
}

/** Every setting of the players that a link's plans name about now, that it holds, or that it may adopt. */
export async function loadTasks(context: Context, link: Link, listed: ReadonlyMap<string, Player>) {
  const { storage, clock } = context;
  const { userId } = link;
  const startMs = clock.now();
  const fromMs = Math.min(
    Math.max(link.health.actedAtMs ?? startMs, startMs - MOST_CAUGHT_UP_MS),
    startMs,
  );
  const plans = await storage.plans.runningAround(
    userId,
    [fromMs - LONGEST_PASS_EVENT_MS, startMs + DAY_MS],
    [link.timeZone, ...(await storage.hours.zonesUsedBy(userId))],
  );
  const adoptable = await storage.settingStates.adoptable(userId, startMs - LOST_AFTER_MS);
  const planned = new Set<string>();
  for (const { plan, author } of plans)
    if (author === userId) for (const player of plan.players) planned.add(player);
  const players = [
    ...new Set([
      ...planned,
      ...(await storage.settingStates.playersHeldBy(userId)),
      ...adoptable.map(({ player }) => player),
    ]),
  ];
  // These say where a player was, once no list shows it.
  const isAnyUnlisted = players.some((player) => !listed.has(player));
  const periods = new Map(
    (isAnyUnlisted ? await storage.accessPeriods.of(userId) : []).map((one) => [one.player, one]),
  );
  function placeOf(player: string) {
    const report = listed.get(player);
    return report ? placeKeyOf(report) : (periods.get(player)?.place ?? '');
  }
  const times = await storage.hours.of(players.map(placeOf));
  const authorZones = new Map<string, string>();
  if (players.some((player) => !times.get(placeOf(player))?.timeZone))
    for (const author of new Set(plans.map((one) => one.author)))
      authorZones.set(
        author,
        ((author !== userId && (await storage.links.of(author))) || link).timeZone,
      );
  const stored = new Map(
    (await storage.settingStates.of(players)).map((one) => [settingKey(one), one]),
  );
  const adoptableKeys = new Set(adoptable.map(settingKey));

  const nowMs = clock.now();
  const agenda = await agendaOf(plans, fromMs, nowMs);
  function tasksOf(player: string): Task[] {
    const report = listed.get(player);
    const settings = DECIDING_ORDER.map(
      (kind) =>
        stored.get(settingKey({ player, kind })) ?? {
          player,
          kind,
          version: 0,
          link: '',
          state: AT_REST,
        },
    );
    const last = report
      ? { title: report.title, name: roomNameOf(report) }
      : settings.find(({ state }) => state.room)?.state.room;
    const { timeZone: storeZone, hours } = times.get(placeOf(player)) ?? {};
    const timeZone = storeZone ?? link.timeZone;
    const room = last && { ...last, timeZone };
    const facts = last && { timeZone, hours, room: last.name, ...(!storeZone && { authorZones }) };
    const runs = facts ? agenda.occurrences(player, facts) : [];
    const own = settings.map((setting): Task => ({
      ...setting,
      report,
      room,
      facts,
      runs,
      isMissing: !report && !!periods.get(player)?.missedAtMs,
      isAdoptable: adoptableKeys.has(settingKey(setting)),
    }));
    const [mute, volume] = own;
    if (volume) volume.mute = mute;
    return own;
  }
  const tasks = await inChunks(players, (some) => some.flatMap(tasksOf), PLANNED_AT_ONCE);
  await addLastVolumes(context, tasks);
  await addLoggedChanges(context, tasks, agenda, nowMs);
  return { agenda, tasks, nowMs, blind: await blindLinks(context, link, tasks, agenda, nowMs) };
}
