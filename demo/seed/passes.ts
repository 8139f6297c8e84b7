import { randomBytes, randomUUID } from 'node:crypto';
import { hashOf } from '../../autopilot/access/callers';
import type { Context } from '../../autopilot/context';
import { PASS_EVENT_PREFIX } from '../../autopilot/rules/pass-event';
import { AT_REST, type Target } from '../../autopilot/rules/setting-state';
import { remindAtMsOf, type StoredPass } from '../../autopilot/rules/stored-pass';
import type { Account } from '../../mock-api/data/tables';
import { DEMO_PASS_TOKEN, personas } from '../../mock-api/personas';
import type { World } from '../../mock-api/world';
import type { LoggedChange } from '../../src/contract/autopilot/changes';
import { PASS_PREFIX } from '../../src/domain/passes/pass';
import { playerKey, type Player } from '../../src/domain/players/player';
import { storeNameOf } from '../../src/domain/players/room-name';
import { isoOf } from '../../src/domain/schedules/autopilot';
import { groupBy } from '../../src/domain/shared/group-by';
import { DAY_MS, HOUR_MS } from '../../src/domain/shared/time-units';

const MADE_DAYS_AGO = 24;

type Deed = Pick<LoggedChange, 'player' | 'kind' | 'value' | 'lastsS'> & { hoursAgo: number };

interface Draft extends Pick<StoredPass, 'name' | 'players' | 'may' | 'volumeRange'> {
  id?: string;
  mixes?: string[];
  daysLeft?: number;
  /** Oldest first. */
  deeds?: Deed[];
}

/** The one that a presenter shows. No plan steers its rooms, and it outlasts any jump of the clock. */
export const COUNTER_PASS = {
  name: 'Front counter (demo)',
  players: ['1-101', '1-102'],
  may: ['volume', 'mute', 'skip'],
  volumeRange: { min: 20, max: 90 },
} satisfies Draft;

export const newToken = (): string => PASS_PREFIX + randomBytes(18).toString('base64url');

/** Browser tests need one that they know. In public, each sandbox has its own. */
export const firstCounterToken = ({ settings }: World): string =>
  settings.sandbox ? newToken() : DEMO_PASS_TOKEN;

export function demoPass(
  { id = randomUUID(), name, players, may, volumeRange, mixes = [], daysLeft }: Draft,
  maker: Account,
  token: string,
  nowMs: number,
): StoredPass {
  const endsAtMs = daysLeft === undefined ? null : nowMs + daysLeft * DAY_MS;
  return {
    id,
    name,
    maker: String(maker.id),
    makerName: `${maker.firstName} ${maker.lastName}`,
    tokenHash: hashOf(token),
    replacedHash: null,
    players,
    may,
    volumeRange,
    mixes,
    status: 'active',
    createdAtMs: nowMs,
    endsAtMs,
    usedAtMs: null,
    remindAtMs: remindAtMsOf(endsAtMs, nowMs),
  };
}

function managersPasses({ tables: { mixes, tracks } }: World): Draft[] {
  const [mix, title] = [mixes[1]?.name ?? '', tracks[0]?.title ?? ''];
  return [
    {
      ...COUNTER_PASS,
      deeds: [
        { hoursAgo: 28, player: '1-101', kind: 'volume', value: 55 },
        { hoursAgo: 26.5, player: '1-101', kind: 'skip', value: title },
        { hoursAgo: 3.4, player: '1-102', kind: 'volume', value: 60 },
      ],
    },
    {
      id: 'demo-evening-shift',
      name: 'Evening shift (demo)',
      players: ['2-103', '1-104'],
      may: ['volume', 'skip', 'mix'],
      volumeRange: { min: 30, max: 70 },
      mixes: [mix],
      daysLeft: 5,
      deeds: [
        { hoursAgo: 43, player: '1-104', kind: 'mix', value: mix, lastsS: 3600 },
        { hoursAgo: 18.2, player: '1-104', kind: 'volume', value: 58 },
      ],
    },
    { name: 'Office dashboard (demo)', players: ['1-101', '1-104'], may: ['read'], daysLeft: 66 },
  ];
}

const storePasses = (players: Player[]): Draft[] =>
  [...groupBy(players, storeNameOf)].slice(0, 3).map(([store, rooms], index) => ({
    name: `${store} staff (demo)`,
    players: rooms.map(playerKey),
    may: ['volume', 'skip'],
    volumeRange: { min: 20, max: 70 },
    daysLeft: 66,
    deeds: rooms.slice(0, 1).map((room) => ({
      hoursAgo: 4.5 + 9 * index,
      player: playerKey(room),
      kind: 'volume',
      value: room.volume ?? 50,
    })),
  }));

/** The controller sends a pass's mute or mix, so the timeline looks for it among the steps. */
async function seedStepOf(
  { settingStates }: Context['storage'],
  { id, name }: StoredPass,
  { player, kind, value }: Deed,
  dueAtMs: number,
) {
  if (kind !== 'mute' && kind !== 'mix') return;
  const stored = (await settingStates.of([player])).find((one) => one.kind === kind);
  const step: Target = {
    seq: -Math.round(dueAtMs / HOUR_MS),
    planId: PASS_EVENT_PREFIX + id,
    name,
    value,
    isPutBack: false,
    dueAtMs,
    triedAtMs: dueAtMs,
    status: 'confirmed',
    tries: 1,
  };
  await settingStates.save([
    { player, kind, version: 0, link: '', state: AT_REST, ...stored, past: [step] },
  ]);
}

/** A persona's passes, and what they have done. Only the counter's token is kept by anybody. */
export async function seedPasses(
  { storage, clock }: Context,
  world: World,
  account: Account,
  players: Player[],
  counterToken: string,
): Promise<void> {
  const isManager = account.email === personas.manager.email;
  if (!isManager && account.email !== personas.restaurants.email) return;
  const nowMs = clock.now();
  const msOf = ({ hoursAgo }: Pick<Deed, 'hoursAgo'>) => nowMs - Math.round(hoursAgo * HOUR_MS);
  for (const draft of isManager ? managersPasses(world) : storePasses(players)) {
    const token = draft.name === COUNTER_PASS.name ? counterToken : newToken();
    const { deeds = [] } = draft;
    const pass = demoPass(draft, account, token, nowMs);
    const last = deeds.at(-1);
    await storage.passes.add([
      { ...pass, createdAtMs: nowMs - MADE_DAYS_AGO * DAY_MS, usedAtMs: last ? msOf(last) : null },
    ]);
    await storage.changes.add(
      deeds.map(({ hoursAgo, ...deed }) => ({
        ...deed,
        at: isoOf(msOf({ hoursAgo })),
        source: 'pass',
        by: pass.name,
        pass: pass.id,
      })),
    );
    for (const deed of deeds) await seedStepOf(storage, pass, deed, msOf(deed));
  }
}
