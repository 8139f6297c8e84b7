import type { Container } from 'inversify';
import { Clock } from '../ports/clock';
import { AudioOutput } from '../ports/samples/audio-output';
import { MediaControls } from '../ports/samples/media-controls';
import { SampleAnalytics } from '../ports/samples/sample-analytics';
import { SamplesApi } from '../ports/samples/samples-api';
import { Store } from '../ports/store';
import { Opinions } from '../services/opinions';
import { MediaKeys } from '../services/samples/media-keys';
import { QuickPlay } from '../services/samples/quick-play';
import { SampleLibrary } from '../services/samples/sample-library';
import { SamplePlayer } from '../services/samples/sample-player';
import { SampleVolume } from '../services/samples/sample-volume';
import { Scope } from '../services/scope';
import { Toasts } from '../services/toasts';
import { provide } from './provide';

/** Binds the samples' services over whatever stands behind their ports, and starts them. */
export function startSampleServices(container: Container): void {
  provide(container, SampleLibrary, [SamplesApi, Opinions, Scope]);
  provide(container, SamplePlayer, [AudioOutput, SampleAnalytics, Clock, Scope]);
  provide(container, QuickPlay, [SampleLibrary, SamplePlayer, Toasts, Scope]);
  provide(container, SampleVolume, [AudioOutput, Store, Scope]);
  provide(container, MediaKeys, [MediaControls, SamplePlayer, Scope]);
  container.get(SampleVolume);
  container.get(MediaKeys);
}
