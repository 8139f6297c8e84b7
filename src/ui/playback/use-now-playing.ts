import { useEffect } from 'react';
import { NowPlaying, type NowPlayingState } from '../../services/players/now-playing';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';

/** The selected player, which is polled for as long as the view shows it. */
export function useNowPlaying(): NowPlayingState {
  const nowPlaying = useService(NowPlaying);
  useEffect(() => {
    const watching = nowPlaying.watched$.subscribe();
    return () => watching.unsubscribe();
  }, [nowPlaying]);
  return useStream(nowPlaying.state$);
}
