import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Player } from '../../domain/players/player';
import type { TrackSummary } from '../../domain/players/track';
import { asFailure, type Failure } from '../../domain/shared/failure';
import { heardOn, mayVoteOn } from '../../domain/votes/vote-subject';
import { HistoryReads } from '../../services/history/history-reads';
import { useService } from '../kit/hooks/services';
import { FailureNotice } from '../kit/states/notice';
import { TrackLine } from '../votes/track-line';
import { VoteButtons } from '../votes/vote-buttons';

/** Reads the votes on these tracks, each once. It shows only a failure to. */
export function HeardVotes({ player, tracks }: { player: Player; tracks: TrackSummary[] }) {
  const reads = useService(HistoryReads);
  const known = useRef(new Set<string>());
  const [failure, setFailure] = useState<Failure | null>(null);
  // The player is a new object at each report, which is no reason to read again.
  const read = useEffectEvent(() => {
    const unread = tracks.filter(
      (track) => player.zoneId && mayVoteOn(player, track) && !known.current.has(track.code),
    );
    return reads.readVotes(player, [
      ...new Map(unread.map((track) => [track.code, track])).values(),
    ]);
  });
  useEffect(() => {
    const reading = read().subscribe({
      next(some) {
        some.forEach(({ code }) => known.current.add(code));
        setFailure(null);
      },
      error: (error) => setFailure(asFailure(error)),
    });
    return () => reading.unsubscribe();
  }, [tracks]);
  return (
    <FailureNotice title="Earlier votes on these tracks could not be read" failure={failure} />
  );
}

export const HeardTrackLine = ({
  player,
  track,
  when,
}: {
  player: Player;
  track: TrackSummary;
  when: string;
}) => (
  <>
    <TrackLine track={track} when={when} />
    {mayVoteOn(player, track) && <VoteButtons subject={heardOn(player, track)} inList />}
  </>
);
