import { useEffect, useRef } from 'react';
import styles from './cover.module.css';

const PIXELS = 4;

/** A cover's colours, filling its parent. A few pixels, stretched, cost far less than a blur. */
export function Glow({ src }: { src: string | null | undefined }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!src) return;
    const image = Object.assign(new Image(), { src });
    image.onload = () => {
      const context = canvas.current?.getContext('2d');
      if (!context) return;
      context.imageSmoothingQuality = 'high';
      context.drawImage(image, 0, 0, PIXELS, PIXELS);
    };
    return () => void (image.onload = null);
  }, [src]);
  return (
    src && (
      <canvas
        key={src}
        ref={canvas}
        width={PIXELS}
        height={PIXELS}
        className={styles.glow}
        aria-hidden
      />
    )
  );
}
