import { Route, Routes } from 'react-router-dom';
import { BoardPage } from '../../ui/board/board-page';
import { NotFound } from '../../ui/kit/not-found';
import { withBindings } from '../area';
import { bindBoard } from '../board-services';

export default withBindings(bindBoard, () => (
  <Routes>
    <Route index element={<BoardPage />} />
    <Route path="*" element={<NotFound />} />
  </Routes>
));
