import type { Container } from 'inversify';
import { AssumedWriter } from '../adapters/assumed/assumed-writer';
import { HttpClient } from '../adapters/http/http-client';
import { Config } from '../domain/config';
import { provide } from './provide';

/** Several sections need it, and any of them may be opened first. */
export function bindAssumedWriter(container: Container): void {
  if (!container.isBound(AssumedWriter)) provide(container, AssumedWriter, [HttpClient, Config]);
}
