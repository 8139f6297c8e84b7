import { DRAFT_PREFIX, type Store } from '../../ports/store';

/** An earlier release kept one comment draft, with its track inside. Now each track has its own. */
export function upgradeCommentDrafts(store: Store): void {
  for (const name of store.namesUnder(DRAFT_PREFIX).filter((name) => name.endsWith('.comment'))) {
    const { key, ...note } = Object(store.read(name));
    if (typeof key === 'string') store.write(`${name}.${key}`, note);
    store.remove(name);
  }
}
