import { Speaker, Unplug } from 'lucide-react';
import { roomKey, type PassReading, type PassRoom } from '../../domain/pass-page/pass-room';
import { timeLabel } from '../../domain/shared/duration';
import type { Failure } from '../../domain/shared/failure';
import { ChosenRoom } from '../../services/pass-page/chosen-room';
import { OpenPass, type PassState } from '../../services/pass-page/open-pass';
import { Logo } from '../kit/controls/brand';
import { Card } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { useDocumentTitle } from '../kit/hooks/use-title';
import { ClippedText } from '../kit/media/clipped-text';
import { EmptyState, Loading } from '../kit/states/states';
import { ToastRegion } from '../kit/states/toast-region';
import { MixDialogHost } from '../playback/mix-line';
import { Stage } from '../playback/stage';
import { ClosedPass } from './closed-pass';
import styles from './pass-page.module.css';
import { RoomChoice } from './room-choice';
import { RoomControls } from './room-controls';
import { FirstReadFailure, OutOfDate, ReadingAge } from './trouble';

const END_SHOWN_WITHIN_MS = 7 * 86_400_000;

const UNREACHABLE = {
  offline: [
    Unplug,
    'This room’s player is offline',
    'Check its power and its network cable, or tell your manager. This page notices when it is back.',
  ],
  pending: [Speaker, 'This room’s player is still being set up', 'Ask your manager.'],
  'shut-down': [Unplug, 'This room’s player is shut down', 'Tell your manager.'],
} as const;

/** What staff see when they scan a pass's card. */
export function PassPage() {
  const state = useStream(useService(OpenPass).state$);
  const { room } = useStream(useService(ChosenRoom).state$);
  const { reading, failure } = state;
  // A home screen offers this as the icon's name.
  useDocumentTitle(reading?.name ?? 'Music');
  return (
    <main className={styles.page}>
      {reading && room ? (
        <Room reading={reading} room={room} failure={failure} />
      ) : (
        <>
          <h1 className={styles.brand}>
            <Logo />
          </h1>
          <Card className={styles.vacant}>
            <Vacancy {...state} />
          </Card>
        </>
      )}
      <ToastRegion />
    </main>
  );
}

function Vacancy({ reading, closure, failure }: PassState) {
  if (closure) return <ClosedPass closure={closure} />;
  if (failure) return <FirstReadFailure failure={failure} />;
  if (!reading) return <Loading />;
  return (
    <EmptyState role="alert" icon={Speaker} title="This pass has no rooms left">
      <p>Ask your manager for a new one.</p>
    </EmptyState>
  );
}

function Room(props: { reading: PassReading; room: PassRoom; failure: Failure | null }) {
  const { reading, room, failure } = props;
  const { player, state } = room;
  const { endsAtMs } = reading;
  return (
    <>
      <header className={styles.heading}>
        <h1>
          <ClippedText text={room.name} />
        </h1>
        <ClippedText text={`${room.store} · ${reading.name}`} />
        {endsAtMs !== null && endsAtMs - player.receivedAtMs < END_SHOWN_WITHIN_MS && (
          <p>{`This pass ends ${timeLabel(endsAtMs, player.receivedAtMs)}`}</p>
        )}
        <ReadingAge room={room} className={styles.age} />
      </header>
      <OutOfDate failure={failure} problem={reading.problem} />
      <section aria-label="Now playing" className={styles.playing}>
        {state === 'online' ? (
          <Stage player={player}>
            <RoomControls key={roomKey(room)} room={room} />
          </Stage>
        ) : (
          <Unreachable state={state} />
        )}
      </section>
      <RoomChoice rooms={reading.rooms} current={room} />
      {state === 'online' && room.may.includes('mix') && <MixDialogHost hasReturn={false} />}
    </>
  );
}

function Unreachable({ state }: { state: keyof typeof UNREACHABLE }) {
  const [icon, title, text] = UNREACHABLE[state];
  return (
    <Card className={styles.vacant}>
      <EmptyState role="alert" icon={icon} title={title}>
        <p>{text}</p>
      </EmptyState>
    </Card>
  );
}
