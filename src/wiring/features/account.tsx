import { AccountApi } from '../../ports/account-api';
import { PasswordReset } from '../../services/account/password-reset';
import { ResetLinkPage } from '../../ui/account/reset-link-page';
import { SignInPage } from '../../ui/account/sign-in-page';
import type { FeatureWithPages } from '../boot/feature';
import { provide } from '../boot/provide';

export default {
  bind: (container) => provide(container, PasswordReset, [AccountApi]),
  pages: { forgotPassword: <SignInPage isForgotten />, resetLink: <ResetLinkPage /> },
} satisfies FeatureWithPages<'account'>;
