import { expect, it } from 'vitest';
import { isSafeLink, paragraphsOf } from './article';

it('reads an article as paragraphs and safe links', () => {
  expect(paragraphsOf('One\n\n\n Two \n\n')).toEqual(['One', 'Two']);
  expect(paragraphsOf('One\nand\nall\r\n  \r\nTwo')).toEqual(['One\nand\nall', 'Two']);
  const safe = ['http://a.example', 'https://a.example', 'mailto:a@example.com', 'tel:1'];
  expect([...safe, 'javascript:go("https://a")'].filter(isSafeLink)).toEqual(safe);
});
