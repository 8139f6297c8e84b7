/** Real time plus an offset, so that a test can jump ahead without waiting. */
export class Clock {
  private offsetS = 0;

  /** Epoch seconds, with a fraction. */
  now(): number {
    return Date.now() / 1000 + this.offsetS;
  }

  date(): Date {
    return new Date(this.now() * 1000);
  }

  advance(seconds: number): void {
    this.offsetS += seconds;
  }
}
