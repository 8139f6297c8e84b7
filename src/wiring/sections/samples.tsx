import { useEffect } from 'react';
import { Route, Routes } from 'react-router-dom';
import { Transport } from '../../adapters/http/exchange';
import { HttpClient } from '../../adapters/http/http-client';
import { BrowserMediaControls } from '../../adapters/samples/browser-media-controls';
import { ElementAudio } from '../../adapters/samples/element-audio';
import { HttpSampleAnalytics } from '../../adapters/samples/http-sample-analytics';
import { HttpSamplesApi } from '../../adapters/samples/http-samples-api';
import { Config } from '../../domain/config';
import { Clock } from '../../ports/clock';
import { AudioOutput } from '../../ports/samples/audio-output';
import { MediaControls } from '../../ports/samples/media-controls';
import { SampleAnalytics } from '../../ports/samples/sample-analytics';
import { SamplesApi } from '../../ports/samples/samples-api';
import { NotFound } from '../../ui/kit/not-found';
import { useService } from '../../ui/kit/services';
import { PlayerBar } from '../../ui/samples/player-bar';
import { PlaylistPage } from '../../ui/samples/playlist-page';
import { SamplesPage } from '../../ui/samples/samples-page';
import { Dock } from '../../ui/shell/dock';
import { withBindings } from '../area';
import { provideAs } from '../provide';
import { startSampleServices } from '../sample-services';

function SamplesSection() {
  const dock = useService(Dock);
  // Never taken back: the bar stays when the user leaves the section.
  useEffect(() => dock.show(PlayerBar), [dock]);
  return (
    <Routes>
      <Route index element={<SamplesPage />} />
      <Route path=":id" element={<PlaylistPage />} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}

export default withBindings((container) => {
  provideAs(container, SamplesApi, HttpSamplesApi, [HttpClient]);
  provideAs(container, SampleAnalytics, HttpSampleAnalytics, [Config, Transport, Clock]);
  provideAs(container, AudioOutput, ElementAudio, [Clock]);
  provideAs(container, MediaControls, BrowserMediaControls, []);
  startSampleServices(container);
}, SamplesSection);
