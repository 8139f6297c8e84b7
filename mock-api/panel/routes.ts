// The presenter's panel: its page, and the switches that it has beyond the other control routes.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Response } from 'express';
import * as v from 'valibot';
import { configOf } from '../control/deployment';
import { DONE, route } from '../control/route';
import { demoConfig } from '../demo-config';
import { faultSchema, type Fault } from '../http/faults';
import { found } from '../http/refusal';
import { personas } from '../personas';
import { playerSummary } from '../simulator/player-reply';
import type { World } from '../world';

const PLAYERS_SHOWN = 20;

const NETWORKS = {
  normal: [],
  slow: [{ kind: 'delay', delayMs: 3000 }],
  patchy: [{ kind: 503, method: 'GET', every: 2 }],
  down: [{ kind: 'drop' }],
};
type Network = keyof typeof NETWORKS;
const networkNames = Object.keys(NETWORKS) as Network[];

const faultsOf = (network: Network): Fault[] =>
  NETWORKS[network].map((fault) => ({ ...v.parse(faultSchema, fault), matched: 0, fired: 0 }));

function networkOf({ faults }: World): Network | null {
  const unused = faults.map((fault) => ({ ...fault, matched: 0, fired: 0 }));
  return networkNames.find((name) => isDeepStrictEqual(faultsOf(name), unused)) ?? null;
}

/** A brand that names no host serves them all. */
function brandsLedBy(id: string) {
  const { brands } = demoConfig;
  const chosen = brands.find((brand) => brand.id === id);
  return chosen === brands[0] ? brands : [{ ...chosen, hosts: [] }];
}

const brandList = v.fallback(v.array(v.object({ id: v.string() })), []);

const stageChange = v.partial(
  v.strictObject({
    network: v.picklist(networkNames),
    brand: v.picklist(demoConfig.brands.map(({ id }) => id)),
  }),
);

const playerQuery = v.object({
  email: v.optional(v.string(), personas.manager.email),
  search: v.optional(v.pipe(v.string(), v.trim(), v.toLowerCase()), ''),
});

function playersOn(world: World, { email, search }: v.InferOutput<typeof playerQuery>) {
  const account = found(world.accountByEmail(email));
  return world.tables.players
    .filter(({ accountId }) => accountId === account.id)
    .map((player) => {
      const { esTitle, currentTrack, volume } = playerSummary(world, player);
      const { playerTypeId, contactId, locationZonePlayerId, online, muted, ignoresCommands } =
        player;
      const path = `${playerTypeId}/${contactId ?? locationZonePlayerId}`;
      const track = currentTrack?.title ?? null;
      return { path, title: esTitle, track, volume, muted, online, ignoresCommands };
    })
    .filter(({ title }) => title.toLowerCase().includes(search));
}

function sendPageFile(response: Response, name: string | undefined): void {
  // The package's build copies this folder to the same place beside the bundle.
  const root = join(import.meta.dirname, 'page');
  response.sendFile(found(readdirSync(root).find((file) => file === name)), { root });
}

export const panelRoutes = [
  route('GET /__mock/', ({ response }) => sendPageFile(response, 'index.html')),

  route('GET /__mock/panel/:file', ({ request, response }) =>
    sendPageFile(response, request.params.file),
  ),

  route('GET /__mock/stage', ({ world, request }) => {
    const players = playersOn(world, v.parse(playerQuery, request.query));
    return {
      company: world.settings.company,
      hasAutopilot: world.nextChangeAt !== null,

      network: networkOf(world),
      brand: v.parse(brandList, configOf(world).brands)[0]?.id ?? null,
      brands: demoConfig.brands.map(({ id, name }) => ({ id, name })),
      accounts: Object.values(personas).map(({ email, label }) => ({ email, label })),
      playerCount: players.length,
      players: players.slice(0, PLAYERS_SHOWN),
    };
  }),

  route('PATCH /__mock/stage', ({ world, request }) => {
    const { network, brand } = v.parse(stageChange, request.body);
    if (network) world.faults = faultsOf(network);
    if (brand) world.configChanges.push({ brands: brandsLedBy(brand) });
    return DONE;
  }),
];
