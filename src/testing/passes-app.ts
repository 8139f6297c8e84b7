import type { LoggedChange } from '../contract/autopilot/changes';
import type { MadePass, PassBody, SeenPass } from '../contract/autopilot/passes';
import { isoOf } from '../domain/schedules/autopilot';
import { Failure } from '../domain/shared/failure';
import { GroupsApi } from '../ports/groups-api';
import { PassesApi } from '../ports/passes-api';
import passes from '../wiring/features/passes';
import { aLink, autopilotWith } from './autopilot-app';
import { START_S } from './builders';
import { aRefusal, aSharedGroup, CHAIN } from './groups-app';
import { installWithFakes, type WorkspaceSetup } from './test-app';

export const aPass = (changes: Partial<SeenPass> = {}): SeenPass => ({
  id: 'evening',
  name: 'Evening shift',
  players: ['1-1', '1-2'],
  missing: [],
  may: ['volume', 'skip'],
  volumeRange: null,
  mixes: [],
  status: 'active',
  madeBy: { name: 'Demo Manager', isCaller: true },
  createdAt: isoOf(START_S * 1000),
  expiresAt: null,
  lastUsedAt: null,
  ...changes,
});

interface Setup extends WorkspaceSetup {
  held?: SeenPass[];
  /** The pages of each pass's log. */
  log?: LoggedChange[][];
  link?: object;
}

/** A workspace beside an Autopilot whose passes are in `held`. A call named in `losing` is carried out, and its reply is lost once. */
export function passesWith({ held: first = [], log = [[]], link, ...setup }: Setup = {}) {
  const app = autopilotWith(
    { link: () => aLink(link), turnOn: () => aLink(), saved: () => [] },
    { players: CHAIN, isAway: true, config: { autopilotUrl: '/autopilot' }, ...setup },
  );
  const held = new Map(first.map((pass) => [pass.id, pass]));
  const losing = new Set<string>();
  let serial = 0;

  function issue(pass: SeenPass): MadePass {
    held.set(pass.id, pass);
    return { ...pass, token: `rtp_secret${++serial}` };
  }

  const gone = () => aRefusal(404, 'There is no such pass. It may have been revoked.');
  const answers = {
    passes: () => structuredClone([...held.values()]),
    add: (bodies: PassBody[]) =>
      bodies.map((body) => issue(aPass({ ...body, id: `new-${serial}` } as SeenPass))),
    replace(id: string, expiresAt?: string | null) {
      const old = held.get(id);
      if (!old) return gone();
      return issue({ ...old, status: 'active', ...(expiresAt !== undefined && { expiresAt }) });
    },
    confirm: (ids: string[]) =>
      ids.map((id) => Object.assign(held.get(id) ?? {}, { status: 'active' })),
    revoke: (id: string) => held.delete(id) || gone(),
    changes: (_: string, page: number) => ({
      rows: log[page - 1],
      nextPage: page < log.length ? page + 1 : null,
    }),
  };
  const api = Object.entries(answers).map(([name, answer]) => [
    name,
    app.network.call(name, (...args: never[]) => {
      const reply = (answer as (...given: never[]) => unknown)(...args);
      return losing.delete(name) ? new Failure('timeout') : reply;
    }),
  ]);
  installWithFakes(app.container, passes, (container) => {
    container.rebind<unknown>(PassesApi).toConstantValue(Object.fromEntries(api));
    const groups = app.network.call('groups', () => [aSharedGroup()]);
    container.rebind<unknown>(GroupsApi).toConstantValue({ groups });
  });
  app.clock.advance();
  return { ...app, held, losing };
}
