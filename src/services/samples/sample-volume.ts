import { BehaviorSubject } from 'rxjs';
import { gainOf, isLevel } from '../../domain/samples/playback';
import type { AudioOutput } from '../../ports/audio-output';
import type { Store } from '../../ports/store';
import type { Scope } from '../shared/scope';
import type { Stream } from '../shared/stream';

/** It belongs to the device's speakers, not to the account, so it outlives a sign-out. */
const STORED = 'sample-volume';
const FIRST_LEVEL = 6;

export class SampleVolume {
  private readonly level: BehaviorSubject<number | null>;
  /** Null on a device where a control would do nothing. */
  readonly level$: Stream<number | null>;

  constructor(
    private readonly audio: AudioOutput,
    private readonly store: Store,
    scope: Scope,
  ) {
    const stored = store.read(STORED);
    const level = isLevel(stored) ? stored : FIRST_LEVEL;
    audio.setGain(gainOf(level));
    this.level$ = this.level = new BehaviorSubject<number | null>(level);
    scope.run(audio.canSetGain(), (can) => can || this.level.next(null));
  }

  set(level: number): void {
    if (!isLevel(level) || this.level.value === null) return;
    this.audio.setGain(gainOf(level));
    this.store.write(STORED, level);
    this.level.next(level);
  }
}
