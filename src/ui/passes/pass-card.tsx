import { Copy } from 'lucide-react';
import { memo } from 'react';
import type { MadePass } from '../../contract/autopilot/passes';
import { endLabel } from '../../domain/passes/pass-wording';
import { Logo } from '../kit/controls/brand';
import { Button } from '../kit/controls/button';
import { CardCode } from '../rooms/card-code';
import cards from '../rooms/room-cards.module.css';
import styles from './cards.module.css';
import { PassActions } from './pass-actions';

interface Props {
  pass: MadePass;
  rooms: string;
  address: string;
  /** Among many, each has a button of its own. */
  onCopy?: (pass: MadePass, address: string) => void;
}

/** What goes by the till. Its link is in its code alone, so that a glance cannot take it. */
export const PassCard = memo(function PassCard({ pass, rooms, address, onCopy }: Props) {
  const { name, expiresAt } = pass;
  return (
    <li aria-label={name} className={styles.card}>
      <Logo />
      <h2 dir="auto">{name}</h2>
      <p dir="auto">{rooms}</p>
      <CardCode text={address} label={`QR code for ${name}`} />
      <strong>Scan to steer the music</strong>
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
