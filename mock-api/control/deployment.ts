// Stands in for the two files that a deployment serves beside the app.
import * as v from 'valibot';
import { dressedConfig } from '../demo-config';
import type { World } from '../world';
import { DONE, route } from './route';

type Json = Record<string, unknown>;

const isMap = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** JSON Merge Patch: maps merge, null removes a key, and anything else replaces. */
function merge(base: Json, patch: Json): Json {
  const entries = Object.entries({ ...base, ...patch }).filter(([, value]) => value !== null);
  return Object.fromEntries(
    entries.map(([key, value]) => {
      const earlier = base[key];
      return [key, isMap(earlier) && isMap(value) ? merge(earlier, value) : value];
    }),
  );
}

export const configOf = (world: World) =>
  world.configChanges.reduce(merge, {
    ...dressedConfig(world.settings),
    ...(world.nextChangeAt && { autopilotUrl: '/autopilot' }),
  });

export const deploymentRoutes = [
  route('GET /config.json', ({ world }) => configOf(world)),

  route('PATCH /__mock/config', ({ world, request }) => {
    world.configChanges.push(v.parse(v.looseObject({}), request.body));
    return configOf(world);
  }),

  route('GET /version.txt', ({ world, response, next }) => {
    if (world.publishedVersion === null) return next();
    response.set({ Date: world.clock.date().toUTCString(), 'Cache-Control': 'no-store' });
    response.type('text').send(world.publishedVersion);
  }),

  route('POST /__mock/version', ({ world, request }) => {
    world.publishedVersion = v.parse(v.strictObject({ version: v.string() }), request.body).version;
    return DONE;
  }),
];
