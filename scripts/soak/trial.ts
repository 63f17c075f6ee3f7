/** A file in `trials/` exports one of these as its default. The test suite runs each at a small size. */
export interface Trial {
  /** How many rounds a full run makes. */
  size: number;
  /** Throws at the first broken promise, and otherwise resolves with what it measured. */
  run(options: { size: number; seed: number; progress(done: number): void }): Promise<string>;
}
