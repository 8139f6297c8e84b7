import type { NextFunction, Request, Response } from 'express';
import type { Endpoint } from '../http/call';
import type { World } from '../world';

export interface Control {
  world: World;
  reset(changes: object): void;
  request: Request;
  response: Response;
  next: NextFunction;
}

export interface ControlRoute {
  endpoint: Endpoint;
  /** Returns a JSON body, or nothing when it has dealt with the response itself. */
  handle(control: Control): object | void;
}

export const route = (endpoint: Endpoint, handle: ControlRoute['handle']): ControlRoute => ({
  endpoint,
  handle,
});

export const DONE = { ok: true };
