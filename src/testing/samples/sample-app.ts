import { Observable, of, type Subscriber } from 'rxjs';
import { NO_OPINION, type TrackSummary } from '../../domain/players/track';
import type { Progress } from '../../domain/samples/playback';
import type { SamplePlaylist, SampleTrack } from '../../domain/samples/sample';
import { whole } from '../../domain/shared/listing';
import { AudioOutput, type AudioReport } from '../../ports/audio-output';
import { MediaControls, type MediaActions } from '../../ports/media-controls';
import { SampleAnalytics } from '../../ports/sample-analytics';
import { SamplesApi } from '../../ports/samples-api';
import { SamplePlayer } from '../../services/samples/sample-player';
import { bindFeature } from '../../wiring/boot/feature';
import samples from '../../wiring/features/samples';
import { workspaceWith, type WorkspaceSetup } from '../test-app';

export const aPlaylist = (changes: Partial<SamplePlaylist> = {}): SamplePlaylist => ({
  id: '1',
  code: 'jazz',
  name: 'Jazz',
  description: '',
  cover: null,
  tracksAddress: '/jazz.json',
  isInteractive: true,
  playsClips: false,
  ...changes,
});

export const someTracks = (count: number): SampleTrack[] =>
  Array.from({ length: count }, (_, place) => ({
    place,
    code: `T${place}`,
    title: `Title ${place}`,
    artist: 'Artist',
    cover: null,
    file: `${place}.mp3`,
    durationS: null,
    opinion: NO_OPINION,
  }));

/** Does as it is told, and reports only when a test says. */
class FakeAudio implements AudioOutput {
  readonly loads: [file: string, fromS: number][] = [];
  readonly seeks: number[] = [];
  readonly held = new Map<Subscriber<AudioReport>, string>();
  preloaded: string | null = null;
  isPaused = true;
  gain = 1;

  constructor(private readonly hasGain: boolean) {}

  load(file: string, fromS: number) {
    return new Observable<AudioReport>((subscriber) => {
      this.loads.push([file, fromS]);
      this.held.set(subscriber, file);
      return () => {
        this.held.delete(subscriber);
        this.isPaused = true;
      };
    });
  }

  preload = (file: string | null) => void (this.preloaded = file);
  play = () => void (this.isPaused = false);
  pause = () => void (this.isPaused = true);
  seek = (toS: number) => void this.seeks.push(toS);
  setGain = (gain: number) => void (this.gain = gain);
  canSetGain = () => of(this.hasGain);

  /** The files that would be heard now. */
  sounding = () => (this.isPaused ? [] : [...this.held.values()]);

  /** By default, a three-minute track that has just started. */
  report(changes: Partial<AudioReport> = {}): void {
    const usual = { positionS: 0, durationS: 180, seekableToS: 180, fault: null };
    for (const listener of [...this.held.keys()]) {
      listener.next({ status: 'playing', ...usual, ...changes });
    }
  }
}

class FakeMediaControls implements MediaControls {
  shown: { title: string; album: string; isRunning: boolean } | null = null;
  progress: Progress | null = null;
  keys: MediaActions = {};

  show({ title }: TrackSummary, album: string, isRunning: boolean, keys: MediaActions): void {
    this.shown = { title, album, isRunning };
    this.keys = keys;
  }

  showProgress = (progress: Progress) => void (this.progress = progress);

  clear(): void {
    this.shown = null;
    this.keys = {};
  }
}

interface SamplesSetup extends WorkspaceSetup {
  playlists?: SamplePlaylist[];
  tracks?: SampleTrack[];
  hasGain?: boolean;
}

/** A signed-in workspace in which Samples has been opened. */
export const samplesWith = (setup?: SamplesSetup) => openSamples(workspaceWith(setup), setup);

export function openSamples(
  workspace: ReturnType<typeof workspaceWith>,
  { playlists = [aPlaylist()], tracks = someTracks(8), hasGain = true }: SamplesSetup = {},
) {
  const { container, network, server } = workspace;
  const audio = new FakeAudio(hasGain);
  const controls = new FakeMediaControls();
  const plays: string[] = [];
  const start = bindFeature(container, samples);
  container.rebind(AudioOutput).toConstantValue(audio);
  container.rebind(MediaControls).toConstantValue(controls);
  container.rebind(SampleAnalytics).toConstantValue({
    played: (playlist, track) => void plays.push(`${playlist.code}/${track.code}`),
  });
  container.rebind(SamplesApi).toConstantValue({
    playlists: network.call('playlists', () => whole(playlists)),
    tracks: network.call('tracks', () => whole(tracks)),
    votes: network.call('sampleVotes', () => new Map(server.votes)),
  });
  start();
  const player = container.get(SamplePlayer);
  const status = () => player.playback$.value?.status;
  return { ...workspace, audio, controls, plays, player, tracks, status };
}
