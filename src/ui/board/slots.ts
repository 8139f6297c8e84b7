import type { ComponentType } from 'react';
import type { Group } from '../../domain/board/saved';
import type { Player } from '../../domain/players/player';

/** The Import list dialog. */
export abstract class ImportListSlot {
  abstract View: ComponentType<{ onSelect: (players: Player[]) => void; onClose: () => void }>;
}

export interface LaterProps {
  title: string;
  /** A change's players, and what each is to be set to. */
  changes: { player: Player; sound: { mix?: string; volume?: number; muted?: boolean } }[];
}

/** The offer to make a change at another time. */
export abstract class LaterSlot {
  abstract View: ComponentType<LaterProps> | null;
}

/** A player's past, in its row. */
export abstract class UptimeStripSlot {
  abstract View: ComponentType<{ player: Player; className?: string }> | null;
}

/** A player's past, in its details. */
export abstract class UptimeDetailsSlot {
  abstract View: ComponentType<{ player: Player }> | null;
}

export interface FoundGroup {
  id: string;
  /** By `playerKey`. */
  keys: ReadonlySet<string>;
}

export interface GroupNarrowingProps {
  id: string;
  /** All of the account's. */
  players: Player[];
  /** Null while the group is not known. */
  onFound: (group: FoundGroup | null) => void;
  onLeave: () => void;
}

/** Finds the shared group that a page is narrowed to, and names it or says why it cannot. */
export abstract class GroupNarrowingSlot {
  abstract View: ComponentType<GroupNarrowingProps> | null;
}

export interface GroupPickerProps {
  id: string | undefined;
  onChange: (id: string | undefined) => void;
}

/** The choice of a shared group to narrow a page to. */
export abstract class GroupPickerSlot {
  abstract View: ComponentType<GroupPickerProps> | null;
}

export interface SharedGroupsProps {
  selected: Player[];
  /** One of them is being opened on the board. */
  onOpen: () => void;
}

/** The shared groups, and the way to make one of the selection. */
export abstract class SharedGroupsSlot {
  abstract View: ComponentType<SharedGroupsProps> | null;
}

/** The offer to share a personal group. */
export abstract class ShareGroupSlot {
  abstract View: ComponentType<{ group: Group }> | null;
}
