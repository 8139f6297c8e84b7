import type { TrackSummary } from '../../domain/players/track';
import type { Progress } from '../../domain/samples/playback';
import type { MediaActions, MediaControls } from '../../ports/media-controls';

/** The Media Session API, where the browser has it. */
export class BrowserMediaControls implements MediaControls {
  private readonly session = navigator.mediaSession as MediaSession | undefined;
  private shownTrack: TrackSummary | null = null;

  show(track: TrackSummary, album: string, isRunning: boolean, keys: MediaActions): void {
    if (!this.session) return;
    // New details make the browser fetch the cover again.
    if (track !== this.shownTrack) {
      const { title, artist, cover } = (this.shownTrack = track);
      const artwork = cover ? [{ src: cover }] : [];
      attempt(this.session, (session) => {
        session.metadata = null;
        session.metadata = new MediaMetadata({ title, artist, album, artwork });
      });
    }
    this.session.playbackState = isRunning ? 'playing' : 'paused';
    this.offer(keys);
  }

  showProgress({ positionS, durationS }: Progress): void {
    const state = durationS
      ? { duration: durationS, position: Math.min(positionS, durationS) }
      : undefined;
    attempt(this.session, (session) => session.setPositionState(state));
  }

  clear(): void {
    if (!this.session) return;
    this.session.metadata = this.shownTrack = null;
    this.session.playbackState = 'none';
    this.offer({});
  }

  private offer({ play, pause, next, previous, seek }: MediaActions): void {
    const handlers: [MediaSessionAction, MediaSessionActionHandler | undefined][] = [
      ['play', play],
      ['pause', pause],
      ['stop', pause],
      ['nexttrack', next],
      ['previoustrack', previous],
      ['seekto', seek && (({ seekTime }) => seek(seekTime ?? 0))],
    ];
    for (const [action, handler] of handlers) {
      attempt(this.session, (session) => session.setActionHandler(action, handler ?? null));
    }
  }
}

function attempt(session: MediaSession | undefined, change: (session: MediaSession) => void): void {
  try {
    if (session) change(session);
  } catch {
    // Browsers throw at an action or address that they do not know. The music matters more.
  }
}
