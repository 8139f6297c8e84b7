import {
  ChevronDown,
  ChevronUp,
  CircleAlert,
  Pause,
  Play,
  RotateCw,
  SkipBack,
  SkipForward,
} from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Link } from 'react-router-dom';
import { AUDIO_FAULTS, type Playback } from '../../domain/samples/playback';
import { heardIn, mayVoteIn, titleAndArtist } from '../../domain/samples/sample';
import { pathTo } from '../../domain/shared/paths';
import { SamplePlayer } from '../../services/samples/sample-player';
import { Button, IconButton, Spinner } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { ClippedText } from '../kit/media/clipped-text';
import { Cover } from '../kit/media/cover';
import { VoteButtons } from '../votes/vote-buttons';
import styles from './bar.module.css';
import { PositionSlider, VolumeSlider } from './bar-sliders';
import { QueuePanel } from './queue-panel';

const MAIN_BUTTON = {
  paused: { text: 'PLAY', Icon: Play },
  playing: { text: 'PAUSE', Icon: Pause },
  buffering: { text: 'LOADING', Icon: Spinner },
  error: { text: 'ERROR', Icon: RotateCw },
};

/** Toasts and the page's scroll padding keep clear of the bar by this property. */
function publishHeight(bar: HTMLElement) {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() =>
    style.setProperty('--dock-height', `${bar.offsetHeight}px`),
  );
  observer.observe(bar);
  return () => {
    observer.disconnect();
    style.removeProperty('--dock-height');
  };
}

export function PlayerBar() {
  const player = useService(SamplePlayer);
  const playback = useStream(player.playback$);
  // The wall has no bar, and sound must not go on without its controls.
  useEffect(() => () => player.pause(), [player]);
  return playback && <Bar playback={playback} />;
}

function Bar({ playback }: { playback: Playback }) {
  const player = useService(SamplePlayer);
  const [isExpanded, setExpanded] = useState(false);
  const mainButton = useRef<HTMLButtonElement>(null);
  const expandButton = useRef<HTMLButtonElement>(null);
  const { playlist, queue, status, fault } = playback;
  const track = queue.current;
  const { text, Icon } = MAIN_BUTTON[status];

  /** For a button that goes away when it is pressed, and would take the focus with it. */
  function thenRefocus(action: () => void) {
    action();
    mainButton.current?.focus();
  }

  return (
    <section
      ref={publishHeight}
      aria-label="Browser player"
      className={styles.bar}
      data-stage
      data-expanded={isExpanded}
      onKeyDown={({ key }) => {
        if (key !== 'Escape' || !isExpanded) return;
        setExpanded(false);
        expandButton.current?.focus();
      }}
    >
      {isExpanded && (
        <QueuePanel
          playback={playback}
          onChoose={(index) => thenRefocus(() => player.jumpTo(index))}
        />
      )}
      {fault && (
        <div className={styles.fault}>
          <CircleAlert />
          <p role="alert">
            <strong>This track could not be played.</strong> <span>{AUDIO_FAULTS[fault]}</span>
          </p>
          <Button onClick={() => thenRefocus(() => player.resume())}>Try again</Button>
          <Button onClick={() => thenRefocus(() => player.skip())}>Pass this track</Button>
        </div>
      )}
      <div className={styles.controls}>
        <div className={styles.now}>
          <Cover src={track.cover} />
          <div>
            <ClippedText text={titleAndArtist(track)} className={styles.title} />
            <Link to={pathTo('playlist', playlist.id)} onClick={() => setExpanded(false)}>
              <ClippedText text={playlist.name} />
            </Link>
          </div>
        </div>
        <div className={styles.transport}>
          {playlist.isInteractive && (
            <IconButton
              icon={SkipBack}
              label="Previous"
              className={styles.previous}
              onClick={() => player.previous()}
            />
          )}
          <Button
            ref={mainButton}
            variant="primary"
            className={styles.main}
            data-status={status}
            onClick={() => player.toggle()}
          >
            <Icon />
            <span>{text}</span>
          </Button>
          {playlist.isInteractive && (
            <IconButton icon={SkipForward} label="Skip" onClick={() => player.skip()} />
          )}
        </div>
        <PositionSlider track={track} />
        <div className={styles.extras}>
          {mayVoteIn(playlist, track) && <VoteButtons subject={heardIn(playlist, track)} />}
          <VolumeSlider />
        </div>
        <IconButton
          ref={expandButton}
          icon={isExpanded ? ChevronDown : ChevronUp}
          label={isExpanded ? 'Collapse player' : 'Expand player'}
          aria-expanded={isExpanded}
          className={styles.expand}
          onClick={() => setExpanded(!isExpanded)}
        />
      </div>
    </section>
  );
}
