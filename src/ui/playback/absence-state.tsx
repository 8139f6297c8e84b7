import { PackageOpen, Speaker, WifiOff } from 'lucide-react';
import { Link } from 'react-router-dom';
import { pathTo } from '../../domain/shared/paths';
import type { Absence } from '../../services/players/player-finder';
import { Button, buttonClass } from '../kit/controls/button';
import { Row } from '../kit/controls/layout';
import { EmptyState } from '../kit/states/states';

const STATES = {
  'no-players': {
    icon: Speaker,
    title: 'No players yet',
    text: 'When a player is added to your account, what it plays shows here.',
  },
  'all-offline': {
    icon: WifiOff,
    title: 'All your players are offline',
    text: 'None has checked in for 15 minutes. Check their power and network cables. This page notices by itself when one is back.',
  },
  pending: {
    icon: PackageOpen,
    title: 'Your player is pending',
    text: 'It is still being set up. Once it is plugged in and online, what it plays shows here.',
  },
};

export default function AbsenceState({
  absence,
  onRetry,
}: {
  absence: Absence;
  onRetry: () => void;
}) {
  const { icon, title, text } = STATES[absence];
  return (
    <EmptyState icon={icon} title={title}>
      <p>{text}</p>
      <Row>
        <Button onClick={onRetry}>Check again</Button>
        {absence !== 'no-players' && (
          <Link to={pathTo('board')} className={buttonClass('primary')}>
            See all players
          </Link>
        )}
      </Row>
    </EmptyState>
  );
}
