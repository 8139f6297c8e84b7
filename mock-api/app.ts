import express, { type Express } from 'express';
import * as v from 'valibot';
import { apiCalls } from './calls';
import { controlRouter } from './control/router';
import { apiRouter } from './http/api-router';
import { optionsSchema, type MockOptions } from './options';
import { World } from './world';

/** The API, its control routes and the demo's configuration. Other requests fall through. */
export function createMock(options: MockOptions = {}): Express {
  const startSettings = v.parse(optionsSchema, options);
  let world = new World(startSettings);
  const currentWorld = () => world;
  const reset = (changes: object) => {
    world = new World(v.parse(optionsSchema, { ...startSettings, ...changes }));
  };

  return express()
    .disable('x-powered-by')
    .disable('etag')
    .use('/api', apiRouter(apiCalls, currentWorld))
    .use(controlRouter(currentWorld, reset));
}
