import { Heart, MessageSquare, ThumbsDown } from 'lucide-react';
import { useCallback, useState } from 'react';
import { seesLastFive } from '../../domain/account/user';
import type { RoomTrack } from '../../domain/history/store-tracks';
import { playerKey, type Player } from '../../domain/players/player';
import { roomNameOf } from '../../domain/players/room-name';
import type { Opinion } from '../../domain/players/track';
import { momentLabel } from '../../domain/shared/dates';
import { valueOf } from '../../domain/shared/remote';
import { counted } from '../../domain/shared/text';
import { hasNote } from '../../domain/votes/opinion';
import { heardOn, subjectKey } from '../../domain/votes/vote-subject';
import { Account } from '../../services/account/account';
import { HistoryReads } from '../../services/history/history-reads';
import { Comments } from '../../services/votes/comments';
import { Opinions } from '../../services/votes/opinions';
import { Button } from '../kit/controls/button';
import { Muted, Row } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { useStream } from '../kit/hooks/use-stream';
import { Loaded } from '../kit/states/loaded';
import { Badge } from '../kit/states/notice';
import { TrackLine } from '../votes/track-line';
import styles from './history.module.css';
import { StoreCard, type StoreProps } from './store-card';

// The music service answers for 25 named tracks of one room at a time, and lists no votes.
const MOST_ROOMS = 6;
const TRACKS_AT_ONCE = 150;

const LOOKS = {
  love: { label: 'Loved', tone: 'success', icon: Heart },
  leave: { label: 'Left', tone: 'warning', icon: ThumbsDown },
  none: { label: 'Comment', icon: MessageSquare },
} as const;

export function StoreVotes({ players }: StoreProps) {
  const user = useService(Account).current();
  const rooms = players.filter(({ canVote, zoneId }) => canVote && zoneId);
  if (!players.length) return null;
  return (
    <StoreCard title="Votes on tracks" icon={Heart}>
      {!user || !seesLastFive(user) ? (
        <Muted>This needs the “Last 5 Tracks” option. Support can add it.</Muted>
      ) : rooms.length ? (
        <Recorded key={rooms.map(playerKey).join()} rooms={rooms} />
      ) : (
        <Muted>No room of this store takes votes.</Muted>
      )}
    </StoreCard>
  );
}

function Recorded({ rooms }: { rooms: Player[] }) {
  const reads = useService(HistoryReads);
  // A player is a new object at each report, which is no reason to read again.
  const [asked] = useState(rooms.slice(0, MOST_ROOMS));
  const load = useLoad(useCallback(() => reads.latestTracks(asked), [reads, asked]));
  return (
    <>
      <Loaded {...load} what="The plays" isBare>
        {(tracks) =>
          tracks.length ? (
            <Votes tracks={tracks} />
          ) : (
            <Muted>No play is recorded yet. Plays are recorded while Autopilot is on.</Muted>
          )
        }
      </Loaded>
      {rooms.length > MOST_ROOMS && (
        <p
          className={styles.note}
        >{`Only these rooms are checked: ${asked.map(roomNameOf).join(', ')}.`}</p>
      )}
    </>
  );
}

function Votes({ tracks }: { tracks: RoomTrack[] }) {
  const [reads, opinions] = [useService(HistoryReads), useStream(useService(Opinions).shown$)];
  const [start, setStart] = useState(0);
  const load = useLoad(
    useCallback(
      () => reads.readVotesOn(tracks.slice(start, start + TRACKS_AT_ONCE)),
      [reads, tracks, start],
    ),
  );
  const checked = tracks.slice(0, load.remote.status === 'ready' ? start + TRACKS_AT_ONCE : start);
  const voted = checked.flatMap((track) => {
    const key = subjectKey(heardOn(track.player, track.play));
    const opinion = opinions.get(key);
    return opinion && (opinion.vote || hasNote(opinion)) ? { ...track, key, opinion } : [];
  });
  const since = checked.at(-1)?.play.startedAt;
  return (
    <>
      {voted.length > 0 && <VoteList voted={voted} />}
      <Loaded {...load} what="The votes" isBare>
        {() => (
          <>
            {!voted.length && <p>None of these recent tracks has a vote.</p>}
            <p className={styles.note}>
              {`Checked: ${counted(checked.length, 'track')} recorded since ${momentLabel(Date.parse(since ?? ''))}. The music service does not say who voted, or when.`}
            </p>
            {checked.length < tracks.length && (
              <Row>
                <Button onClick={() => setStart(checked.length)}>Check earlier plays</Button>
              </Row>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}

function VoteList({ voted }: { voted: (RoomTrack & { key: string; opinion: Opinion })[] }) {
  const comments = useService(Comments);
  const { remote } = useLoad(useCallback(() => comments.reasons(), [comments]));
  const reasons = Object.values(valueOf(remote) ?? {}).flatMap(({ rows }) => rows);
  const reasonOf = ({ reasonId }: Opinion) =>
    reasonId && (reasons.find(({ id }) => id === reasonId)?.name ?? 'A reason was given');
  return (
    <ul className={styles.votes}>
      {voted.map(({ key, player, play, opinion }) => {
        const { label, ...look } = LOOKS[opinion.vote ?? 'none'];
        return (
          <li key={key}>
            <TrackLine track={play} when={roomNameOf(player)} />
            <Badge {...look}>{label}</Badge>
            {hasNote(opinion) && (
              <p dir="auto">{[reasonOf(opinion), opinion.comment].filter(Boolean).join(': ')}</p>
            )}
          </li>
        );
      })}
    </ul>
  );
}
