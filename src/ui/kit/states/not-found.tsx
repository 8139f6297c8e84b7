import { Compass } from 'lucide-react';
import { Link } from 'react-router-dom';
import { pathTo } from '../../../domain/shared/paths';
import { buttonClass } from '../controls/button';
import { useSubtitle } from '../hooks/use-title';
import { EmptyState } from './states';

export function NotFound() {
  useSubtitle('Page not found');
  return (
    <EmptyState icon={Compass} title="There is nothing at this address">
      <p>The link may be mistyped, or the page may have moved.</p>
      <Link to={pathTo('home')} className={buttonClass('primary')}>
        Go to the home page
      </Link>
    </EmptyState>
  );
}
