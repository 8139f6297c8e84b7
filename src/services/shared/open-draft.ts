import type { Drafts } from './drafts';

/** Tabs that restored one draft share its `id`. Its `version` changes with its text. */
interface Marks {
  id: number;
  version: number;
}

const marksOf = (draft: Record<string, unknown> | null): Partial<Marks> => Object(draft?.marks);

/** One form's copy of a draft, of which other tabs may have theirs. */
export class OpenDraft {
  /** As it was stored when the form opened. */
  readonly found: Record<string, unknown>;
  private marks: Marks | null = null;
  private text = '';

  constructor(
    private readonly drafts: Drafts,
    private readonly name: string,
  ) {
    const stored = drafts.stored(name);
    this.found = stored ?? {};
    if (!stored) return;
    const { id = Math.random(), version = Math.random() } = marksOf(stored);
    this.marks = { id, version };
    drafts.amend(name, { marks: this.marks });
  }

  /** What the form made of `found`, which is thus no new version. */
  beginWith(changes: object): void {
    this.text = JSON.stringify(changes);
  }

  save(changes: object, notes: object): void {
    const text = JSON.stringify(changes);
    if (!this.marks || text !== this.text)
      this.marks = { id: this.marks?.id ?? Math.random(), version: Math.random() };
    this.text = text;
    this.drafts.save(this.name, { ...changes, ...notes, marks: this.marks });
  }

  /** Leaves alone whatever another tab has stored in its place. */
  withdraw(): void {
    if (this.marks && this.marks.version === marksOf(this.drafts.stored(this.name)).version)
      this.drafts.discard(this.name);
    this.marks = null;
  }

  mayHaveBeenSent(): boolean {
    return this.drafts.mayHaveBeenSent(this.name);
  }

  markSent(mayHaveBeenSent: boolean): void {
    this.drafts.amend(this.name, { mayHaveBeenSent });
  }

  /** It has arrived. */
  finish(): void {
    if (this.marks) this.drafts.noteSent([this.marks.id, this.marks.version]);
    this.markSent(false);
    this.withdraw();
  }

  /** Whether another tab has sent just what this copy holds, or a different version of it. */
  sentElsewhere(): 'same' | 'different' | null {
    const sent = this.drafts.sentMarks();
    if (!this.marks || !sent.includes(this.marks.id)) return null;
    return sent.includes(this.marks.version) ? 'same' : 'different';
  }
}
