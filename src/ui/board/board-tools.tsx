import { Bookmark, ListFilter, ListPlus, X } from 'lucide-react';
import { useRef, useState, type ComponentProps } from 'react';
import { FILTER_NAMES, filterText, type FilterName } from '../../domain/board/facets';
import { Button } from '../kit/controls/button';
import { ClippedText } from '../kit/media/clipped-text';
import { FilterPanel } from './filter-panel';
import styles from './filters.module.css';
import { SavedButton } from './saved-dialog';

interface Props extends ComponentProps<typeof FilterPanel> {
  /** Absent for a user who cannot select. */
  onImport?: () => void;
}

/** The ways to narrow the board beyond its search, and the filters that are on. */
export function BoardTools({ onImport, ...panel }: Props) {
  const { filters, onChange } = panel;
  const [isOpen, setIsOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);

  function remove(name: FilterName) {
    onChange({ ...filters, [name]: '' });
    toggle.current?.focus();
  }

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
            <SavedButton icon={Bookmark}>Groups</SavedButton>
          </>
        )}
        {FILTER_NAMES.map((name) => {
          const text = filters[name] && filterText(name, filters[name]);
          return (
            text && (
              <button
                key={name}
                type="button"
                aria-label={`Remove filter ${text}`}
                className={styles.chip}
                onClick={() => remove(name)}
              >
                <ClippedText text={text} />
                <X />
              </button>
            )
          );
        })}
      </div>
      {isOpen && <FilterPanel {...panel} />}
    </>
  );
}
