import { NowPlaying, type NowPlayingState } from '../../services/players/now-playing';
import { useService } from '../kit/hooks/services';
import { useRunning } from '../kit/hooks/use-running';
import { useStream } from '../kit/hooks/use-stream';

/** The selected player, which is polled for as long as the view shows it. */
export function useNowPlaying(): NowPlayingState {
  const nowPlaying = useService(NowPlaying);
  useRunning(nowPlaying.watched$);
  return useStream(nowPlaying.state$);
}
