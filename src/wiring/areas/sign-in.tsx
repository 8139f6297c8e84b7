import { Route, Routes } from 'react-router-dom';
import { ROUTES, routesIn } from '../../domain/shared/paths';
import { SignInPage } from '../../ui/account/sign-in-page';
import { area } from '../boot/area';
import { pagesOf } from '../boot/feature-page';
import account from '../features/account';

const AccountPage = pagesOf(account);

const fetchWorkspaceCode = () => void import('./workspace').catch(() => {});

export default area(account, () => (
  <Routes>
    {routesIn('signIn').map((name) => (
      <Route key={name} path={ROUTES[name].path} element={<AccountPage route={name} />} />
    ))}
    {/* Shown at any other address, which is how a deep link survives sign-in. */}
    <Route path="*" element={<SignInPage onAttempt={fetchWorkspaceCode} />} />
  </Routes>
));
