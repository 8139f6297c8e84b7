import { Bookmark, ListFilter, ListPlus, X } from 'lucide-react';
import { useRef, useState, type ComponentProps } from 'react';
import { FILTER_NAMES, filterText } from '../../domain/board/facets';
import type { Player } from '../../domain/players/player';
import { Button } from '../kit/controls/button';
import { ClippedText } from '../kit/media/clipped-text';
import { FilterPanel } from './filter-panel';
import styles from './filters.module.css';
import { HistoryLinks } from './history-links';
import { SaveGroup } from './save-group';
import { SavedButton } from './saved-dialog';

interface Props extends ComponentProps<typeof FilterPanel> {
  selected: Player[];
  /** Present while the table shows the selection alone. */
  onWiden?: () => void;
  /** A state in the address that is none of ours, and so has no tile to show that it is on. */
  unknownState?: string;
  onAnyState: () => void;
  /** Absent for a user who cannot select. */
  onImport?: () => void;
}

/** The ways to narrow the board beyond its search, and the filters that are on. */
export function BoardTools({
  selected,
  onWiden,
  unknownState,
  onAnyState,
  onImport,
  ...panel
}: Props) {
  const { filters, onChange } = panel;
  const [isOpen, setIsOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);

  const chip = (text: string, remove: () => void) => (
    <button
      key={text}
      type="button"
      aria-label={`Remove filter ${text}`}
      className={styles.chip}
      onClick={() => {
        remove();
        toggle.current?.focus();
      }}
    >
      <ClippedText text={text} />
      <X />
    </button>
  );

  return (
    <>
      <div className={styles.tools}>
        <Button
          ref={toggle}
          icon={ListFilter}
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
        >
          Filters
        </Button>
        {onImport && (
          <>
            <Button icon={ListPlus} aria-haspopup="dialog" onClick={onImport}>
              Import list
            </Button>
            <SavedButton icon={Bookmark} label="Groups" selected={selected}>
              <SaveGroup players={selected} />
            </SavedButton>
          </>
        )}
        <HistoryLinks />
        {onWiden && chip('Only selected', onWiden)}
        {unknownState && chip(`State: ${unknownState}`, onAnyState)}
        {FILTER_NAMES.flatMap((name) => {
          const value = filters[name];
          return value
            ? chip(filterText(name, value, panel.context.limits), () =>
                onChange({ ...filters, [name]: '' }),
              )
            : [];
        })}
      </div>
      {isOpen && <FilterPanel {...panel} />}
    </>
  );
}
