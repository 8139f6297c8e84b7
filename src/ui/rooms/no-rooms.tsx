import { Unavailable } from '../kit/states/loaded';

export const NoRooms = ({ isRoom }: { isRoom: boolean }) => (
  <Unavailable
    title={isRoom ? 'That room is not in this account' : 'That store has no player in this account'}
  >
    <p>The address may be for another account, or its player may have been replaced.</p>
  </Unavailable>
);
