import { pathTo } from '../shared/paths';

export const historyPath = (query: Record<string, string>): string =>
  `${pathTo('history')}?${new URLSearchParams(Object.entries(query).filter(([, text]) => text))}`;
