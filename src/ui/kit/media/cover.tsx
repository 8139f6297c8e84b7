import { Disc3 } from 'lucide-react';
import { useState } from 'react';
import { classNames } from '../controls/layout';
import styles from './cover.module.css';

interface CoverProps {
  src: string | null | undefined;
  /** Leave it out where the title stands beside the picture. */
  alt?: string;
  className?: string;
  loading?: 'lazy';
}

/** Square art, as wide as its class says, over a placeholder that shows when there is none. */
export function Cover({ src, alt = '', className, loading }: CoverProps) {
  const [brokenSrc, setBrokenSrc] = useState<string | null>(null);
  const hasArt = src && src !== brokenSrc;
  return (
    <span className={classNames(styles.cover, className)}>
      <Disc3
        strokeWidth={1.25}
        {...(alt && !hasArt && { role: 'img', 'aria-label': 'No cover art' })}
      />
      {/* The key drops the previous picture at once, where a new `src` would leave it up. */}
      {hasArt && (
        <img
          key={src}
          src={src}
          alt={alt}
          loading={loading}
          decoding="async"
          onError={() => setBrokenSrc(src)}
        />
      )}
    </span>
  );
}
