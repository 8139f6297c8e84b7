import {
  BehaviorSubject,
  distinctUntilChanged,
  EMPTY,
  map,
  switchMap,
  type Subscription,
} from 'rxjs';
import { CLIP_START_S, clipMove } from '../../domain/samples/clip';
import {
  isRunning,
  type AudioFault,
  type Playback,
  type PlaybackStatus,
  type Progress,
} from '../../domain/samples/playback';
import {
  queueAt,
  queueFrom,
  rewound,
  shuffledQueue,
  stepped,
  steppedBack,
  type Queue,
} from '../../domain/samples/queue';
import type { SamplePlaylist, SampleTrack } from '../../domain/samples/sample';
import type { AudioOutput, AudioReport } from '../../ports/audio-output';
import type { Clock } from '../../ports/clock';
import type { SampleAnalytics } from '../../ports/sample-analytics';
import type { Scope } from '../shared/scope';
import type { Stream } from '../shared/stream';

const BUFFERING_LIMIT_MS = 30_000;
/** Later than this, "previous" means the start of this track. */
const RESTART_AFTER_S = 3;
const AT_START: Progress = { positionS: 0, durationS: null, seekableToS: 0 };

/** The one browser player. It outlives the pages, and stops with the workspace. */
export class SamplePlayer {
  private readonly playback = new BehaviorSubject<Playback | null>(null);
  /** Null until the first play. */
  readonly playback$: Stream<Playback | null> = this.playback;
  private readonly progress = new BehaviorSubject(AT_START);
  readonly progress$: Stream<Progress> = this.progress;
  private loaded: Subscription | undefined;
  private hasSounded = false;
  private hasSought = false;

  constructor(
    private readonly audio: AudioOutput,
    private readonly analytics: SampleAnalytics,
    clock: Clock,
    scope: Scope,
  ) {
    const stalled$ = this.playback.pipe(
      map((playback) => playback?.status === 'buffering' && playback.queue),
      distinctUntilChanged(),
      switchMap((isWaiting) => (isWaiting ? clock.after(BUFFERING_LIMIT_MS) : EMPTY)),
    );
    scope.run(stalled$, () => this.fail('timeout'));
    scope.onEnd(() => {
      this.loaded?.unsubscribe();
      audio.preload(null);
      this.playback.next(null);
    });
  }

  play(playlist: SamplePlaylist, tracks: SampleTrack[], first = 0): void {
    this.start(playlist, queueFrom(tracks, first));
  }

  shuffle(playlist: SamplePlaylist, tracks: SampleTrack[]): void {
    this.start(playlist, shuffledQueue(tracks, Math.random));
  }

  toggle(): void {
    if (isRunning(this.playback.value?.status)) this.pause();
    else this.resume();
  }

  /** After an error, fetches the track again and goes on from where it broke. */
  resume(): void {
    const status = this.playback.value?.status;
    if (!status || isRunning(status)) return;
    if (status === 'error') this.load();
    this.become('buffering');
    this.audio.play();
  }

  pause(): void {
    if (!isRunning(this.playback.value?.status)) return;
    this.become('paused');
    this.audio.pause();
  }

  /** Anyone may pass a broken track; only an interactive sample lets a good one be skipped. */
  skip(): void {
    const playback = this.playback.value;
    if (playback?.playlist.isInteractive || playback?.status === 'error') this.moveOn(true);
  }

  previous(): void {
    const playback = this.playback.value;
    if (!playback?.playlist.isInteractive) return;
    const restarts =
      !playback.playlist.playsClips && this.progress.value.positionS > RESTART_AFTER_S;
    this.start(
      playback.playlist,
      restarts ? stepped(playback.queue, 0) : steppedBack(playback.queue),
    );
  }

  jumpTo(index: number): void {
    const playback = this.playback.value;
    if (!playback?.playlist.isInteractive) return;
    this.start(playback.playlist, queueAt(playback.queue, index));
  }

  seek(toS: number): void {
    const progress = this.progress.value;
    if (!progress.seekableToS) return;
    const positionS = Math.min(Math.max(0, toS), progress.seekableToS);
    this.hasSought = true;
    this.progress.next({ ...progress, positionS });
    this.audio.seek(positionS);
  }

  private start(playlist: SamplePlaylist, queue: Queue<SampleTrack> | null, plays = true): void {
    if (!queue) return;
    this.hasSounded = this.hasSought = false;
    this.progress.next({ ...AT_START, durationS: queue.current.durationS });
    this.playback.next({ playlist, queue, status: plays ? 'buffering' : 'paused', fault: null });
    this.load();
    if (plays) this.audio.play();
  }

  private load(): void {
    const file = this.playback.value?.queue.current.file;
    this.loaded?.unsubscribe();
    if (!file) return;
    this.loaded = this.audio
      .load(file, this.progress.value.positionS)
      .subscribe((report) => this.hear(report));
  }

  private hear({ status, fault, ...progress }: AudioReport): void {
    if (!this.playback.value) return;
    const { playlist, queue, status: before } = this.playback.value;
    if (fault) return this.fail(fault);
    if (status === 'ended') return this.moveOn(isRunning(before));
    this.progress.next({ ...progress, durationS: progress.durationS ?? queue.current.durationS });
    this.become(status);
    if (status !== 'playing') return;

    if (!this.hasSounded) {
      this.hasSounded = true;
      this.analytics.played(playlist, queue.current);
      // Not sooner: on a slow line, the next track would hold this one up.
      this.audio.preload(stepped(queue, 1)?.current.file ?? null);
    }
    const move = playlist.playsClips && clipMove(progress, this.hasSought);
    if (move === 'jump') this.seek(CLIP_START_S);
    if (move === 'next') this.moveOn(true);
  }

  private moveOn(plays: boolean): void {
    if (!this.playback.value) return;
    const { playlist, queue } = this.playback.value;
    const next = stepped(queue, 1);
    this.start(playlist, next ?? rewound(queue), plays && next !== null);
  }

  /** Stays on the track: with the network down, moving on would race through the whole queue. */
  private fail(fault: AudioFault): void {
    this.loaded?.unsubscribe();
    this.progress.next({ ...this.progress.value, seekableToS: 0 });
    this.become('error', fault);
  }

  private become(status: PlaybackStatus, fault: AudioFault | null = null): void {
    const playback = this.playback.value;
    if (playback && playback.status !== status) this.playback.next({ ...playback, status, fault });
  }
}
