import { ActivationPage } from '../../ui/franchise/activation-page';
import { UpdatePage } from '../../ui/franchise/update-page';
import { withBindings } from '../area';
import { bindFranchiseForms } from './bind-forms';

export default withBindings(
  bindFranchiseForms,
  ({ page }: { page: 'jj_signup' | 'update_payment' }) =>
    page === 'jj_signup' ? <ActivationPage /> : <UpdatePage />,
);
