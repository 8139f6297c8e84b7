import { Route, Routes } from 'react-router-dom';
import { NotFound } from '../../ui/kit/not-found';
import { PaymentsPage } from '../../ui/payment/payments-page';
import { withBindings } from '../area';
import { bindPayment } from '../payment/bind-payment';

export default withBindings(bindPayment, () => (
  <Routes>
    <Route index element={<PaymentsPage />} />
    <Route path="*" element={<NotFound />} />
  </Routes>
));
