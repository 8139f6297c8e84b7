import { ChevronsUpDown, Speaker } from 'lucide-react';
import { useId, useLayoutEffect, useMemo, useRef, useState, type KeyboardEvent } from 'react';
import { isSamePlayer, pickerOrder, searchTextOf, type Player } from '../../domain/players/player';
import { matcherFor } from '../../domain/shared/search';
import { Fleet } from '../../services/players/fleet';
import { useService, useServices } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { useUpdateHold } from '../kit/hooks/use-update-hold';
import { lazyView } from '../kit/states/lazy-view';
import { PlayerName } from './player-name';
import styles from './player-picker.module.css';

// The virtual list is not needed for the first screen.
const PlayerPopup = lazyView(() => import('./player-popup'), null);

const MOVES: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

export function PlayerPicker({
  selected,
  onSelect,
}: {
  selected: Player;
  onSelect: (player: Player) => void;
}) {
  const services = useServices();
  const fleet = useService(Fleet);
  const players = useStream(fleet.state$, (state) => state.players);
  const listId = useId();
  const [isOpen, setIsOpen] = useState(false);
  const [query, setQuery] = useState<string | null>(null);
  const [movedTo, setMovedTo] = useState<Player | null>(null);
  useUpdateHold(Boolean(query));

  const online = useMemo(() => (isOpen ? pickerOrder(players ?? []) : []), [players, isOpen]);
  const options = useMemo(() => {
    const matches = matcherFor(query ?? '');
    return query ? online.filter((player) => matches(searchTextOf(player))) : online;
  }, [online, query]);
  // The highlight follows a player and not a position, as the list can reload while it is open.
  const highlighted = movedTo ?? (query ? null : selected);
  const active = Math.max(
    options.findIndex((player) => isSamePlayer(highlighted, player)),
    0,
  );

  const frame = useRef<HTMLDivElement>(null);
  // With the title selected, the next key starts a new search.
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!isOpen && document.activeElement === input.current) input.current?.select();
  }, [isOpen, selected.title]);

  function open() {
    if (!isOpen) fleet.reloadIfOld();
    setIsOpen(true);
  }

  function close() {
    setIsOpen(false);
    setQuery(null);
    setMovedTo(null);
  }

  function choose(player: Player | undefined) {
    if (!player) return;
    close();
    // Shortcuts do not work in a text field.
    frame.current?.focus();
    onSelect(player);
  }

  function onKeyDown(event: KeyboardEvent) {
    const move = MOVES[event.key];
    if (move && isOpen)
      setMovedTo(options[Math.min(Math.max(active + move, 0), options.length - 1)] ?? null);
    else if (move) open();
    else if (event.key === 'Enter' && isOpen) choose(options[active]);
    else if (event.key === 'Escape') close();
    else return;
    event.preventDefault();
  }

  const hasOptions = isOpen && options.length > 0;
  return (
    <div
      ref={frame}
      tabIndex={-1}
      className={styles.picker}
      onPointerEnter={() => void PlayerPopup.preload(services, () => false)}
    >
      <Speaker />
      <input
        ref={input}
        role="combobox"
        aria-label="Player"
        data-shortcut="/"
        aria-autocomplete="list"
        aria-expanded={hasOptions}
        aria-controls={hasOptions ? listId : undefined}
        aria-activedescendant={hasOptions ? `${listId}-${active}` : undefined}
        autoComplete="off"
        spellCheck={false}
        dir="auto"
        placeholder={selected.title}
        value={query ?? (isOpen ? '' : selected.title)}
        onFocus={({ target }) => target.select()}
        onClick={open}
        onBlur={close}
        onKeyDown={onKeyDown}
        onChange={({ target }) => {
          open();
          setQuery(target.value);
          setMovedTo(null);
        }}
      />
      <ChevronsUpDown />
      {!isOpen && (
        <div aria-hidden className={styles.shown}>
          <PlayerName title={selected.title} zoneName={selected.zoneName} />
        </div>
      )}
      {isOpen && (
        <PlayerPopup
          id={listId}
          options={options}
          active={active}
          selected={selected}
          onChoose={choose}
        />
      )}
    </div>
  );
}
