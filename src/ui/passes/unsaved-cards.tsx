import { Link } from 'react-router-dom';
import { pathTo } from '../../domain/shared/paths';
import { formatNumber } from '../../domain/shared/text';
import { Notice } from '../kit/states/notice';
import { useNewCards } from './use-new-cards';

/** `isQuiet` is for a form that is about to lead to them itself. */
export function UnsavedCards({ isQuiet }: { isQuiet?: boolean }) {
  const { size } = useNewCards().unsaved;
  if (!size || isQuiet) return null;
  const subject = size > 1 ? `${formatNumber(size)} new passes have` : 'A new pass has';
  return (
    <Notice tone="warning" title={`${subject} not been printed or copied`}>
      <Link to={pathTo('passCards')}>{size > 1 ? 'Show them' : 'Show it'}</Link>
    </Notice>
  );
}
