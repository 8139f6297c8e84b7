import type { Container } from 'inversify';
import { useLocation } from 'react-router-dom';
import { fromEvent } from 'rxjs';
import { linkHomeIcon } from '../../adapters/pass-page/link-home-icon';
import { Config } from '../../domain/shared/config';
import { PassPage } from '../../ui/pass-page/pass-page';
import { area } from '../boot/area';
import passPage from '../features/pass-page';

const OnePass = area(passPage, PassPage);

/** Scanning another card changes only the fragment, and each pass gets services of its own. */
const PassArea = () => <OnePass key={useLocation().hash} />;

export default Object.assign(PassArea, {
  openEarly(root: Container): void {
    linkHomeIcon(root.get(Config).brand);
    OnePass.openEarly(root, fromEvent(window, 'hashchange'));
  },
});
