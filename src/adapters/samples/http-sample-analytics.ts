import type { SamplePlaylist, SampleTrack } from '../../domain/samples/sample';
import type { Config } from '../../domain/shared/config';
import type { Clock } from '../../ports/clock';
import type { SampleAnalytics } from '../../ports/sample-analytics';
import { exchange, type Transport } from '../http/exchange';
import { encodeForm } from '../http/form';

/** The service is somebody else's, so it gets no token, no cookie and nothing about the user. */
export class HttpSampleAnalytics implements SampleAnalytics {
  constructor(
    private readonly config: Config,
    private readonly transport: Transport,
    private readonly clock: Clock,
  ) {}

  played(playlist: SamplePlaylist, track: SampleTrack): void {
    const url = this.config.sampleAnalyticsUrl;
    if (!url) return;
    exchange(this.transport, this.clock, {
      url,
      limitMs: this.config.requestTimeoutSeconds * 1000,
      method: 'POST',
      mode: 'no-cors',
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      keepalive: true,
      headers: { 'Content-Type': 'application/x-www-form-urlencoded' },
      body: encodeForm({
        event: 'sample_play',
        station_code: playlist.code,
        track_code: track.code,
      }),
    }).subscribe({ error: () => {} });
  }
}
