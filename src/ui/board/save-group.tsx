import { useState } from 'react';
import type { Group } from '../../domain/board/saved';
import { playerKey, type Player } from '../../domain/players/player';
import { counted } from '../../domain/shared/text';
import { Button } from '../kit/controls/button';
import { Muted } from '../kit/controls/layout';
import { SaveDialog } from './save-dialog';

export function SaveGroup({ players }: { players: Player[] }) {
  const [isOpen, setIsOpen] = useState(false);
  const groupNamed = (name: string): Group => ({
    kind: 'group',
    name,
    players: players.map(playerKey),
  });
  return (
    <>
      <Button
        variant="primary"
        aria-haspopup="dialog"
        disabled={!players.length}
        onClick={() => setIsOpen(true)}
      >
        Save selection as group
      </Button>
      {isOpen && (
        <SaveDialog title="Save group" itemNamed={groupNamed} onClose={() => setIsOpen(false)}>
          <Muted>{`It will hold the ${counted(players.length, 'selected player')}.`}</Muted>
        </SaveDialog>
      )}
    </>
  );
}
