import { Check, Plus } from 'lucide-react';
import { useId } from 'react';
import { daysText } from '../../domain/schedules/hours-wording';
import type { Block } from '../../domain/schedules/plan';
import { blockTimesText, soundSummary } from '../../domain/schedules/plan-wording';
import { blockWith, piecesOf, type Piece } from '../../domain/schedules/week';
import { dotted } from '../kit/list/tiles';

interface Props {
  name: string;
  blocks: Block[];
  /** The week so far. */
  pieces: Piece[];
  onChange: (pieces: Piece[]) => void;
}

/** Says what a template does, and shows that it is in the week, which may be out of sight. */
export function TemplateButton({ name, blocks, pieces, onChange }: Props) {
  const id = useId();
  const wanted = piecesOf(blocks);
  const present = wanted.flatMap((piece) => blockWith(piece, pieces));
  const isAdded = present.length > 0;
  const Icon = isAdded ? Check : Plus;
  return (
    <div data-added={isAdded}>
      <button
        type="button"
        aria-describedby={id}
        aria-pressed={isAdded}
        onClick={() =>
          onChange(
            isAdded ? pieces.filter((piece) => !present.includes(piece)) : [...pieces, ...wanted],
          )
        }
      >
        <Icon aria-hidden />
        <span>{name}</span>
      </button>
      <small id={id}>
        {blocks
          .map(
            (block) =>
              `${dotted(soundSummary(block), daysText(block.days))}\n${blockTimesText(block)}`,
          )
          .join('\n')}
      </small>
    </div>
  );
}
