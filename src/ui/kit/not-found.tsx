import { Compass } from 'lucide-react';
import { Link } from './link';
import { buttonClass } from './button';
import { EmptyState } from './states';
import { useSubtitle } from './use-title';

export function NotFound() {
  useSubtitle('Page not found');
  return (
    <EmptyState icon={Compass} title="There is nothing at this address">
      <p>The link may be mistyped, or the page may have moved.</p>
      <Link to="/" className={buttonClass('primary')}>
        Go to the home page
      </Link>
    </EmptyState>
  );
}
