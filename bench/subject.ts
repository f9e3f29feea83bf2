/** One game's odds, as the benchmark sees them. An attack is plain JSON, so that a new process can be given one. */
export interface Subject<Attack> {
  attacks(): Attack[];
  /** Milliseconds, with nothing remembered. */
  time(attack: Attack): number;
  /** Milliseconds for an attack that has been asked about before. */
  timeAgain?(attack: Attack): number;
  describe(attack: Attack): string;
}
