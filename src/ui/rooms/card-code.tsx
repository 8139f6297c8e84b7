import { memo } from 'react';
import { encode } from 'uqr';

/** A row's dark squares are drawn as runs, since a chain prints thousands of codes at once. */
const runsIn = (row: boolean[], y: number): string[] =>
  [...row.map(Number).join('').matchAll(/1+/g)].map(
    ({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`,
  );

/** The QR code on a printed card. */
export const CardCode = memo(function CardCode({ text, label }: { text: string; label: string }) {
  const { data, size } = encode(text, { ecc: 'M', border: 4 });
  return (
    <svg role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={data.flatMap(runsIn).join('')} fill="#000" />
    </svg>
  );
});
