import { Transport } from '../../adapters/http/exchange';
import { HttpClient } from '../../adapters/http/http-client';
import { BrowserMediaControls } from '../../adapters/samples/browser-media-controls';
import { ElementAudio } from '../../adapters/samples/element-audio';
import { HttpSampleAnalytics } from '../../adapters/samples/http-sample-analytics';
import { HttpSamplesApi } from '../../adapters/samples/http-samples-api';
import { Config } from '../../domain/shared/config';
import { AudioOutput } from '../../ports/audio-output';
import { Clock } from '../../ports/clock';
import { MediaControls } from '../../ports/media-controls';
import { SampleAnalytics } from '../../ports/sample-analytics';
import { SamplesApi } from '../../ports/samples-api';
import { Store } from '../../ports/store';
import { Releases } from '../../services/releases/releases';
import { MediaKeys } from '../../services/samples/media-keys';
import { OneTabPlays } from '../../services/samples/one-tab-plays';
import { QuickPlay } from '../../services/samples/quick-play';
import { SampleHold } from '../../services/samples/sample-hold';
import { SampleLibrary } from '../../services/samples/sample-library';
import { SamplePlayer } from '../../services/samples/sample-player';
import { SampleVolume } from '../../services/samples/sample-volume';
import { Scope } from '../../services/shared/scope';
import { Toasts } from '../../services/shared/toasts';
import { OpinionWrites } from '../../services/votes/opinion-writes';
import { Opinions } from '../../services/votes/opinions';
import { PlayerBar } from '../../ui/samples/player-bar';
import { PlaylistPage } from '../../ui/samples/playlist-page';
import { SamplesPage } from '../../ui/samples/samples-page';
import { Dock } from '../../ui/shell/dock';
import type { FeatureWithPages } from '../boot/feature';
import { provide, provideAs } from '../boot/provide';
import votes from './votes';

export default {
  needs: [votes],
  bind(container) {
    provideAs(container, SamplesApi, HttpSamplesApi, [HttpClient]);
    provideAs(container, SampleAnalytics, HttpSampleAnalytics, [Config, Transport, Clock]);
    provideAs(container, AudioOutput, ElementAudio, [Clock]);
    provideAs(container, MediaControls, BrowserMediaControls, []);
    provide(container, SampleLibrary, [SamplesApi, Opinions, OpinionWrites, Scope]);
    provide(container, SamplePlayer, [AudioOutput, SampleAnalytics, Clock, Scope]);
    provide(container, QuickPlay, [SampleLibrary, SamplePlayer, Toasts, Scope]);
    provide(container, SampleVolume, [AudioOutput, Store, Scope]);
    provide(container, OneTabPlays, [SamplePlayer, Store, Scope]);
    provide(container, SampleHold, [SamplePlayer, Releases, Scope]);
    provide(container, MediaKeys, [MediaControls, SamplePlayer, Scope]);
  },
  start(container) {
    container.get(SampleVolume);
    container.get(MediaKeys);
    container.get(OneTabPlays);
    container.get(SampleHold);
    // Never taken back: the bar stays when the user leaves the section.
    container.get(Dock).show(PlayerBar);
  },
  pages: { samples: <SamplesPage />, playlist: <PlaylistPage /> },
} satisfies FeatureWithPages<'samples'>;
