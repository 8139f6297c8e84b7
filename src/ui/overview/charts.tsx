import type { CSSProperties } from 'react';
import type { Figure } from '../../domain/overview/overview';
import { counted, formatNumber } from '../../domain/shared/text';
import type { Tone } from '../kit/states/notice';
import { BoardLink } from './board-link';
import styles from './charts.module.css';

const share = (count: number, of: number) =>
  ({ '--share': `${(100 * count) / (of || 1)}%` }) as CSSProperties;

const largestOf = (figures: Figure[]) => Math.max(0, ...figures.map(({ count }) => count));

/** Each bar is a link that says its label and its count, so the chart is its own text. */
export function Bars({ figures, tone }: { figures: Figure[]; tone?: Tone }) {
  const largest = largestOf(figures);
  return (
    largest > 0 && (
      <ul className={styles.bars} data-tone={tone}>
        {figures.map(({ label, count, path }) => (
          <li key={path}>
            <BoardLink to={path}>
              <span dir="auto">{label}</span> <strong>{formatNumber(count)}</strong>
              <i style={share(count, largest)} />
            </BoardLink>
          </li>
        ))}
      </ul>
    )
  );
}

export function Histogram({
  bands,
}: {
  bands: (Figure & { upTo: number; outsideCount: number })[];
}) {
  const largest = largestOf(bands);
  return (
    <ul aria-label="Players by volume" className={styles.histogram}>
      {bands.map(({ label, count, path, upTo, outsideCount }) => {
        const text = `${label}: ${counted(count, 'player')}${outsideCount ? `, ${formatNumber(outsideCount)} out of range` : ''}`;
        return (
          <li key={path}>
            <BoardLink to={path} title={text}>
              <span className="visually-hidden">{text}</span>
              <b aria-hidden>{count > 0 && count}</b>
              <i style={share(count, largest)}>
                <i style={share(outsideCount, count)} />
              </i>
              <small aria-hidden>{upTo}</small>
            </BoardLink>
          </li>
        );
      })}
    </ul>
  );
}

export const HistogramKey = () => (
  <p aria-hidden className={styles.key}>
    <span>Rooms at each volume (%)</span>
    <span>In range</span>
    <span>Outside</span>
  </p>
);
