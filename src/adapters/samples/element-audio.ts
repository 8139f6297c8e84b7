import { defer, map, Observable } from 'rxjs';
import type { AudioOutput, AudioReport } from '../../ports/audio-output';
import type { Clock } from '../../ports/clock';

const CHANGES = [
  'play',
  'playing',
  'pause',
  'waiting',
  'canplay',
  'seeked',
  'timeupdate',
  'durationchange',
  'ended',
  'error',
];
/** Not a browser event: a refused `play()` changes nothing, so it fires none. */
const REFUSED = 'refused';
const PROBE_GAIN = 0.5;
const PROBE_MS = 100;

function statusOf(element: HTMLAudioElement): AudioReport['status'] {
  if (element.ended) return 'ended';
  if (element.paused) return 'paused';
  return element.readyState < element.HAVE_FUTURE_DATA ? 'buffering' : 'playing';
}

/** Events arrive late, so each is only a cue to look at how the element stands now. */
function reportOn(element: HTMLAudioElement): AudioReport {
  const { currentTime, duration, seekable, error } = element;
  const durationS = Number.isFinite(duration) ? duration : null;
  return {
    status: statusOf(element),
    fault: error && (error.code === error.MEDIA_ERR_NETWORK ? 'interrupted' : 'unplayable'),
    positionS: currentTime,
    durationS,
    seekableToS: durationS && seekable.length ? seekable.end(seekable.length - 1) : 0,
  };
}

const holds = (element: HTMLAudioElement, file: string | null) =>
  element.getAttribute('src') === file && !element.error;

function fill(element: HTMLAudioElement, file: string | null): void {
  if (file === null) element.removeAttribute('src');
  else element.src = file;
  element.load();
}

/** Two audio elements that take turns: one plays while the other fetches the next track. */
export class ElementAudio implements AudioOutput {
  private active = new Audio();
  private spare = new Audio();

  constructor(private readonly clock: Clock) {
    this.active.preload = this.spare.preload = 'auto';
  }

  load(file: string, fromS: number) {
    return new Observable<AudioReport>((subscriber) => {
      if (holds(this.spare, file)) [this.active, this.spare] = [this.spare, this.active];
      else fill(this.active, file);
      // Safari lets an element start by itself later only if it was once loaded during a tap.
      fill(this.spare, null);

      const element = this.active;
      if (fromS) element.currentTime = fromS;
      const report = () => subscriber.next(reportOn(element));
      const types = [...CHANGES, REFUSED];
      types.forEach((type) => element.addEventListener(type, report));
      return () => {
        types.forEach((type) => element.removeEventListener(type, report));
        element.pause();
        fill(element, null);
      };
    });
  }

  preload(file: string | null): void {
    if (!holds(this.spare, file)) fill(this.spare, file);
  }

  play(): void {
    const element = this.active;
    element.play().catch(() => element.dispatchEvent(new Event(REFUSED)));
  }

  pause(): void {
    this.active.pause();
  }

  seek(toS: number): void {
    this.active.currentTime = toS;
  }

  setGain(gain: number): void {
    this.active.volume = this.spare.volume = gain;
  }

  canSetGain() {
    return defer(() => {
      const probe = new Audio();
      probe.volume = PROBE_GAIN;
      // A device may seem to take the value, and put its own back a moment later.
      return this.clock.after(PROBE_MS).pipe(map(() => probe.volume === PROBE_GAIN));
    });
  }
}
