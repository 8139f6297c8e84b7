import { AssumedWriter } from '../../adapters/http/assumed-writer';
import { HttpClient } from '../../adapters/http/http-client';
import { Config } from '../../domain/shared/config';
import type { Feature } from '../boot/feature';
import { provide } from '../boot/provide';

/** For the features whose writes the specification does not list. */
export default {
  bind: (container) => provide(container, AssumedWriter, [HttpClient, Config]),
} satisfies Feature;
