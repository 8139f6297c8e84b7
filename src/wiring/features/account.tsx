import { AccountApi } from '../../ports/account-api';
import { PasswordReset } from '../../services/account/password-reset';
import { Session } from '../../services/account/session';
import { SignInPage } from '../../ui/account/sign-in-page';
import { lazyView } from '../../ui/kit/states/lazy-view';
import type { FeatureWithPages } from '../boot/feature';
import { provide } from '../boot/provide';

const ResetLinkPage = lazyView(() => import('../../ui/account/reset-link-page'));

export default {
  bind: (container) => provide(container, PasswordReset, [AccountApi, Session]),
  pages: { forgotPassword: <SignInPage isForgotten />, resetLink: <ResetLinkPage /> },
} satisfies FeatureWithPages<'account'>;
