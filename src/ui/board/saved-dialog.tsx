import { Download, Trash2 } from 'lucide-react';
import { useMemo, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { boardPath } from '../../domain/board/board-view';
import { savedFile, savedKey, type Saved } from '../../domain/board/saved';
import { playerKey, type Player } from '../../domain/players/player';
import { storeNameOf } from '../../domain/players/room-name';
import { roomsPath } from '../../domain/players/room-paths';
import { counted, formatNumber } from '../../domain/shared/text';
import { SavedItems } from '../../services/board/saved-items';
import { Fleet } from '../../services/players/fleet';
import { Button } from '../kit/controls/button';
import { Muted, Row } from '../kit/controls/layout';
import { ownText } from '../kit/controls/own-text';
import { ConfirmButton } from '../kit/dialog/confirm-button';
import { Dialog } from '../kit/dialog/dialog';
import { useService } from '../kit/hooks/services';
import { useAction } from '../kit/hooks/use-action';
import { useStream } from '../kit/hooks/use-stream';
import { FileField } from '../kit/media/file-field';
import { saveFile } from '../kit/media/save-file';
import { FailureNotice } from '../kit/states/notice';
import { StoreLink } from '../players/store-link';
import styles from './saved.module.css';
import { SharedGroupsSlot, ShareGroupSlot } from './slots';

interface DialogProps {
  /** The board's selection. Only there does the dialog have the shared groups too. */
  selected?: Player[];
  onClose: () => void;
  children: ReactNode;
}

/** Opens the user's groups and scenes. Its children go into that dialog. */
export function SavedButton({
  label,
  selected,
  children,
  ...rest
}: ComponentProps<typeof Button> & { label?: string } & Pick<DialogProps, 'selected'>) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button {...rest} aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <SavedDialog selected={selected} onClose={() => setIsOpen(false)}>
          {children}
        </SavedDialog>
      )}
    </>
  );
}

function SavedDialog({ selected, onClose, children }: DialogProps) {
  const saved = useService(SavedItems);
  const [Share, SharedGroups] = [
    useService(ShareGroupSlot).View,
    useService(SharedGroupsSlot).View,
  ];
  const items = useStream(saved.all$);
  const players = useStream(useService(Fleet).state$, (state) => state.players);
  const byKey = useMemo(
    () => new Map(players?.map((player) => [playerKey(player), player])),
    [players],
  );
  const [importing, removing] = [
    useAction('The file was not imported'),
    useAction('It was not deleted'),
  ];
  const intro = useRef<HTMLParagraphElement>(null);

  function remove(item: Saved) {
    removing.run(() => saved.remove(item));
    // After the question has closed, which returns the focus to a button that has gone.
    setTimeout(() => intro.current?.focus());
  }

  const exportAll = () =>
    saveFile(new Blob([savedFile(items)], { type: 'application/json' }), 'groups-and-scenes.json');

  return (
    <Dialog title="Groups and scenes" onClose={onClose}>
      <Muted ref={intro} tabIndex={-1}>
        {items.length
          ? 'These are yours alone, and stay when you sign out.'
          : 'None yet. Select players on Connectivity to save a group, or save a scene in Rooms.'}
      </Muted>
      {items.length > 0 && (
        <ul className={styles.items}>
          {items.map((item) => (
            <li key={savedKey(item)}>
              <div>
                <Link to={pathOf(item)} dir="auto" onClick={onClose}>
                  {item.name}
                </Link>
                <Summary item={item} byKey={byKey} />
              </div>
              {Share && item.kind === 'group' && <Share group={item} />}
              <ConfirmButton
                variant="quiet"
                icon={Trash2}
                aria-label={`Delete ${item.name}`}
                question={`Delete “${item.name}”?`}
                consequence={`The ${item.kind} is gone for good. No player is changed.`}
                yes="Delete"
                onConfirm={() => remove(item)}
              />
            </li>
          ))}
        </ul>
      )}
      <FailureNotice title="It was not deleted" failure={removing.failure} />
      {ownText(children)}
      <Row>
        <Button icon={Download} disabled={!items.length} onClick={exportAll}>
          Export
        </Button>
      </Row>
      <FileField
        label="Import"
        hint="Choose a file that you exported. It adds to what is here, and replaces nothing."
        accept=".json,application/json"
        onChoose={(file) => importing.run(() => saved.importFile(file))}
      />
      <FailureNotice title="Nothing was imported" failure={importing.failure} />
      {SharedGroups && selected && <SharedGroups selected={selected} onOpen={onClose} />}
    </Dialog>
  );
}

const pathOf = (item: Saved) =>
  item.kind === 'group' ? boardPath({ filters: { group: item.name } }) : roomsPath(item.locationId);

function Summary({ item, byKey }: { item: Saved; byKey: ReadonlyMap<string, Player> }) {
  const keys = item.kind === 'group' ? item.players : item.rooms.map(playerKey);
  const listed = keys.flatMap((key) => byKey.get(key) ?? []);
  const gone = keys.length - listed.length;
  const store = item.kind === 'scene' && listed[0];
  return (
    <small dir="auto">
      <span>
        {item.kind === 'group'
          ? `Group of ${counted(keys.length, 'player')}`
          : `Scene for ${counted(keys.length, 'room')}`}
      </span>
      {store ? (
        <span>
          {' · '}
          <StoreLink locationId={store.locationId}>{storeNameOf(store)}</StoreLink>
        </span>
      ) : null}
      {gone > 0 && <span>{` · ${formatNumber(gone)} missing from your account`}</span>}
    </small>
  );
}
