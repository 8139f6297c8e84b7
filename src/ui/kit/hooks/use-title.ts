import { createContext, useContext, useLayoutEffect } from 'react';
import { Config } from '../../../domain/shared/config';
import { useService } from './services';

/** For a page outside the workspace's shell. */
export function useDocumentTitle(title: string): void {
  const { name } = useService(Config).brand;
  useLayoutEffect(() => void (document.title = `${title} · ${name}`), [title, name]);
}

export const SubtitleContext = createContext<(subtitle: string | null) => void>(() => {});

/** For a page below a section: the last part of the breadcrumb, which is also its heading. */
export function useSubtitle(subtitle: string | null): void {
  const setSubtitle = useContext(SubtitleContext);
  useLayoutEffect(() => {
    setSubtitle(subtitle);
    return () => setSubtitle(null);
  }, [setSubtitle, subtitle]);
}
