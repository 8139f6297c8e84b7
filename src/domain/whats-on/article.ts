export interface Teaser {
  id: string;
  title: string;
  summary: string;
  category: string;
  datedS: number | null;
  picture: string | null;
}

export interface Article extends Teaser {
  paragraphs: string[];
  links: { label: string; url: string }[];
}

export const isSafeLink = (url: string): boolean => /^(https?:\/\/|mailto:|tel:)/i.test(url);

export const paragraphsOf = (body: string): string[] =>
  body
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.trim())
    .filter(Boolean);
