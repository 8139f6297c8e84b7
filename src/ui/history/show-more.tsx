import type { ReactElement } from 'react';
import { formatNumber } from '../../domain/shared/text';
import { Button } from '../kit/controls/button';
import { Row } from '../kit/controls/layout';
import { useFirstOf } from '../kit/hooks/use-first-of';

/** The start of a long list, and the button that lengthens it. */
export function useShowMore<Item>(items: Item[], topic: string): [Item[], ReactElement | null] {
  const { shown, showMore } = useFirstOf(items, topic);
  const label = `Show more (${formatNumber(items.length - shown.length)} left)`;
  return [
    shown,
    showMore && (
      <Row>
        <Button onClick={showMore}>{label}</Button>
      </Row>
    ),
  ];
}
