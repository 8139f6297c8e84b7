// The presenter's panel: its page, and the switches that it has beyond the other control routes.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Response } from 'express';
import * as v from 'valibot';
import { configOf } from '../control/deployment';
import { DONE, route } from '../control/route';
import { BUSINESSES, KINDS } from '../data/businesses';
import { demoConfig, dressedConfig, sells } from '../demo-config';
import { faultSchema, type Fault } from '../http/faults';
import { found } from '../http/refusal';
import { personas } from '../personas';
import { playerSummary } from '../simulator/player-reply';
import type { World } from '../world';

const PLAYERS_SHOWN = 20;

/** The package's build copies this folder to the same place beside the bundle. */
export const PAGE_DIR = join(import.meta.dirname, 'page');

export const KIND_CHOICES = KINDS.map((id) => ({ id, label: BUSINESSES[id].label }));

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
function brandsLedBy(world: World, id: string) {
  const { brands } = dressedConfig(world.settings);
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
  response.sendFile(found(readdirSync(PAGE_DIR).find((file) => file === name)), { root: PAGE_DIR });
}

export const panelRoutes = [
  route('GET /__mock/', ({ response }) => sendPageFile(response, 'index.html')),

  route('GET /__mock/panel/:file', ({ request, response }) =>
    sendPageFile(response, request.params.file),
  ),

  route('GET /__mock/stage', ({ world, request }) => {
    const players = playersOn(world, v.parse(playerQuery, request.query));
    const { company, kind, color, locations, selling, sandbox } = world.settings;
    return {
      company,
      kind,
      color,
      locations,
      selling,
      sandbox,
      kinds: KIND_CHOICES,
      hasAutopilot: world.nextChangeAt !== null,
      network: networkOf(world),
      brand: v.parse(brandList, configOf(world).brands)[0]?.id ?? null,
      brands: dressedConfig(world.settings).brands.map(({ id, name }) => ({ id, name })),
      accounts: Object.values(personas)
        .filter((persona) => !selling || sells(persona))
        .map(({ email, label }) => ({ email, label })),
      playerCount: players.length,
      players: players.slice(0, PLAYERS_SHOWN),
    };
  }),

  route('PATCH /__mock/stage', ({ world, request }) => {
    const { network, brand } = v.parse(stageChange, request.body);
    if (network) world.faults = faultsOf(network);
    if (brand) world.configChanges.push({ brands: brandsLedBy(world, brand) });
    return DONE;
  }),
];
