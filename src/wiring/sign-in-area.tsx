import { Route, Routes } from 'react-router-dom';
import { AccountApi } from '../ports/account-api';
import { PasswordReset } from '../services/password-reset';
import { ResetLinkPage } from '../ui/sign-in/reset-link-page';
import { SignInPage } from '../ui/sign-in/sign-in-page';
import { area } from './area';
import { AREA_MODULES } from './areas';
import { provide } from './provide';

const fetchWorkspaceCode = () => void AREA_MODULES.workspace().catch(() => {});

export default area(
  (container) => provide(container, PasswordReset, [AccountApi]),
  () => (
    <Routes>
      <Route path="/password/reset/:token" element={<ResetLinkPage />} />
      <Route path="*" element={<SignInPage onAttempt={fetchWorkspaceCode} />} />
    </Routes>
  ),
);
