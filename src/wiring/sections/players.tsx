import { Route, Routes } from 'react-router-dom';
import { NotFound } from '../../ui/kit/not-found';
import { PlayersPage } from '../../ui/players/players-page';

export default function PlayersSection() {
  return (
    <Routes>
      <Route index element={<PlayersPage />} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}
