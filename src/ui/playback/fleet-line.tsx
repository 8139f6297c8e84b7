import { useMemo } from 'react';
import { Link } from 'react-router-dom';
import { outageLineOf } from '../../domain/players/outage-line';
import { Config } from '../../domain/shared/config';
import { pathTo } from '../../domain/shared/paths';
import { Fleet } from '../../services/players/fleet';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { Notice } from '../kit/states/notice';

/** The overview, in one line. */
export default function FleetLine() {
  const hasOverview = !useService(Config).hiddenSections.includes('overview');
  const players = useStream(useService(Fleet).state$, (state) => state.players);
  const { count, text } = useMemo(() => outageLineOf(players ?? []), [players]);
  return (
    <Notice role={undefined} tone={count ? 'warning' : 'success'}>
      <Link to={pathTo(hasOverview ? 'overview' : 'board')}>{text}</Link>
    </Notice>
  );
}
