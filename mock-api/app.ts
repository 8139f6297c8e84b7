import express, { type Express } from 'express';
import * as v from 'valibot';
import { apiCalls } from './calls';
import { controlRouter } from './control/router';
import { apiRouter } from './http/api-router';
import { optionsSchema, type MockOptions } from './options';
import { World } from './world';

/** The API, its control routes and the demo's configuration. Other requests fall through. `onWorld` hears of each reset. */
export function createMock(options: MockOptions = {}, onWorld?: (world: World) => void): Express {
  const startSettings = v.parse(optionsSchema, options);
  let world = new World(startSettings);
  onWorld?.(world);
  const currentWorld = () => world;
  const reset = (changes: object) => {
    // A test that resets must find every player as it was seeded, at any time of day.
    const autopilot = startSettings.autopilot === 'off' ? 'off' : 'empty';
    world = new World(
      startSettings.sandbox
        ? startSettings
        : v.parse(optionsSchema, { ...startSettings, autopilot, ...changes }),
    );
    onWorld?.(world);
  };

  return express()
    .disable('x-powered-by')
    .disable('etag')
    .use('/api', apiRouter(apiCalls, currentWorld))
    .use(controlRouter(currentWorld, reset));
}
