import { useMemo, useState, type ReactElement } from 'react';
import { grouped } from '../../domain/shared/text';
import { Button } from '../kit/controls/button';
import { Row } from '../kit/controls/layout';

const AT_ONCE = 50;

/** The start of a long list, and the button that lengthens it. A new `topic` starts short again. */
export function useShowMore<Item>(items: Item[], topic: string): [Item[], ReactElement | false] {
  const [asked, setAsked] = useState({ topic, count: AT_ONCE });
  const count = asked.topic === topic ? asked.count : AT_ONCE;
  const button = items.length > count && (
    <Row>
      <Button
        onClick={() => setAsked({ topic, count: count + 2 * AT_ONCE })}
      >{`Show more (${grouped(items.length - count)} left)`}</Button>
    </Row>
  );
  return [useMemo(() => items.slice(0, count), [items, count]), button];
}
