import { useEffect } from 'react';
import { NewCards } from '../../services/passes/new-cards';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';

/** For a view that shows the new cards, or the way to them. */
export function useNewCards() {
  const cards = useService(NewCards);
  useEffect(() => cards.show(), [cards]);
  return useStream(cards.state$);
}
