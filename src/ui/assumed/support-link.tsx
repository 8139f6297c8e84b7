import { Config } from '../../domain/config';
import { buttonClass } from '../kit/button';
import { Link } from '../kit/link';
import { useService } from '../kit/services';

export const SupportLink = () =>
  !useService(Config).hiddenSections.includes('support') && (
    <Link to="/support/contact" className={buttonClass('primary')}>
      Contact support
    </Link>
  );
