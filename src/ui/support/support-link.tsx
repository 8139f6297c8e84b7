import { Link } from 'react-router-dom';
import { Config } from '../../domain/shared/config';
import { pathTo } from '../../domain/shared/paths';
import { buttonClass } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';

export const SupportLink = () =>
  !useService(Config).hiddenSections.includes('support') && (
    <Link to={pathTo('contact')} className={buttonClass('primary')}>
      Contact support
    </Link>
  );
