import { Copy } from 'lucide-react';
import { memo } from 'react';
import type { MadePass } from '../../contract/autopilot/passes';
import { passAddress } from '../../domain/passes/pass-address';
import { endLabel, roomsText } from '../../domain/passes/pass-wording';
import type { Player } from '../../domain/players/player';
import { Config } from '../../domain/shared/config';
import { Logo } from '../kit/controls/brand';
import { Button } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import { CardCode } from '../rooms/card-code';
import cards from '../rooms/room-cards.module.css';
import styles from './cards.module.css';
import { PassActions } from './pass-actions';

interface Props {
  pass: MadePass;
  byKey: ReadonlyMap<string, Player>;
  /** Among many, each has a button of its own. */
  onCopy?: (pass: MadePass, address: string) => void;
}

/** What goes by the till. Its link is in its code alone, so that a glance cannot take it. */
export const PassCard = memo(function PassCard({ pass, byKey, onCopy }: Props) {
  const { name, expiresAt } = pass;
  const address = passAddress(pass.token, useService(Config), location.origin);
  return (
    <li aria-label={name} className={styles.card}>
      <Logo />
      <h2 dir="auto">{name}</h2>
      <p dir="auto">{roomsText(pass, byKey)}</p>
      <CardCode text={address} label={`QR code for ${name}`} />
      <strong>Scan to control the music</strong>
      <PassActions pass={pass} />
      <small>No sign-in, so keep it away from guests</small>
      {expiresAt && <small>{`Works until ${endLabel(expiresAt)}`}</small>}
      {onCopy && (
        <Button icon={Copy} className={cards.screenOnly} onClick={() => onCopy(pass, address)}>
          Copy link
        </Button>
      )}
    </li>
  );
});
