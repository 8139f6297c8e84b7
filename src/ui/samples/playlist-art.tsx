import { useState, type CSSProperties } from 'react';
import type { SamplePlaylist } from '../../domain/samples/sample';
import { classNames } from '../kit/controls/layout';
import styles from './art.module.css';

const PATTERNS = [styles.record, styles.sunset, styles.stripes, styles.moons];

const hashOf = (text: string): number =>
  [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16_777_619) >>> 0, 7);

/** The playlist's cover or, where there is none, a sleeve of its own that never changes. */
export function PlaylistArt({
  playlist,
  className,
}: {
  playlist: SamplePlaylist;
  className?: string;
}) {
  const [brokenSrc, setBrokenSrc] = useState<string | null>(null);
  const { code, cover } = playlist;
  const hash = hashOf(code);
  const pattern = PATTERNS[(hash >>> 12) % PATTERNS.length];
  const hasCover = cover && cover !== brokenSrc;
  return (
    <span
      className={classNames(styles.art, !hasCover && pattern, className)}
      style={{ '--hue': hash % 360 } as CSSProperties}
    >
      {hasCover && (
        <img
          key={cover}
          src={cover}
          alt=""
          loading="lazy"
          decoding="async"
          onError={() => setBrokenSrc(cover)}
        />
      )}
    </span>
  );
}

/** Marks what is in the player. It moves while there is sound. */
export const Equalizer = ({ isMoving }: { isMoving: boolean }) => (
  <span className={styles.equalizer} data-moving={isMoving} aria-hidden>
    <span />
    <span />
    <span />
  </span>
);
