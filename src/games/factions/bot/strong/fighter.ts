import type { Stand } from '../../../../battlefield/measure.ts';
import type { Model } from '../../rules/state.ts';
import type { Fates } from './blows.ts';

/** One weapon against one Target, in one situation. */
export interface Blow {
  fates: Fates;
  /** What it is worth to strike it, by the Target's Harm. */
  worths: readonly number[];
  /** What its chance to cost the Target an Action is worth. */
  stun: number;
  /** It can be struck once in a Round. */
  isSlow: boolean;
  isRanged: boolean;
  /** The blast's radius in inches, or 0. */
  area: number;
}

/** What one fighter can do to an Enemy: from where it stands, and after a move. Each chance is that of getting to. */
export interface Line {
  target: Fighter;
  standing: Blow | undefined;
  standingChance: number;
  moved: Blow | undefined;
  movedChance: number;
  /** Scratch for the forecast: the blow that the fighter would choose, how keen it is, its chance and its Actions. */
  blow: Blow | undefined;
  appeal: number;
  chance: number;
  cost: number;
  /** In a sampled world, how much more or less it likes this Target than the odds say. */
  whim: number;
}

interface Figures {
  /** What it is worth as a Target, and to have it in play when the forecast ends. */
  worth: number;
  stake: number;
  harmWorth: number;
  harmLimit: number;
  actions: number;
  isLoaded: boolean;
}

/** A model in a forecast. It is not in play or Out, but each with a chance, and so with its Harm and its Actions. */
export class Fighter {
  /** The chance that it is still in play, and its parts by the number of Injuries. */
  alive = 1;
  readonly #lives: Float64Array;
  /** The chance of each amount of Harm, if it is in play. */
  readonly #harms: Float64Array;
  harm = 0;
  actions = 0;
  /** Whether a Slow weapon can still be fired in this Round. */
  load = 1;
  /** The chance that it has come forward to attack, and so is in sight of more Enemies than from its place. */
  exposure = 0;
  lines: Line[] = [];
  /** The Enemies that it is Engaged with. */
  holders: Fighter[] = [];
  /** Friends within reach of Confusion or a blast, with their distance in inches. */
  neighbours: { friend: Fighter; inches: number }[] = [];
  /** What each Action is worth to its errand. */
  duty = 0;
  /** Scratch for the forecast: how soon it wants its next Turn, and how many it has had. */
  haste = 0;
  turns = 0;
  /** In a sampled world, how much sooner or later it acts. */
  whim = 1;

  constructor(
    readonly model: Model,
    /** 1 for the bot's own crew, and -1 for its Enemies. */
    readonly sign: number,
    public stand: Stand,
    readonly figures: Figures,
    /** The chance that it Fails a Confusion Test. */
    public nerves = 0,
  ) {
    this.#lives = new Float64Array(Math.max(1, model.health));
    this.#harms = new Float64Array(figures.harmLimit + 1);
    this.reset();
  }

  /** As it is on the table. */
  reset(): void {
    const [lives, harms] = [this.#lives, this.#harms];
    const injuries = Math.min(this.model.injuries, lives.length - 1);
    for (let index = 0; index < lives.length; index++) lives[index] = index === injuries ? 1 : 0;
    this.harm = Math.min(this.model.harm, harms.length - 1);
    for (let index = 0; index < harms.length; index++) harms[index] = index === this.harm ? 1 : 0;
    this.alive = 1;
    this.exposure = 0;
    this.actions = this.figures.actions;
    this.load = this.figures.isLoaded ? 1 : 0;
  }

  /** With this chance it recovers Harm, if it has at least so much. Gives the chance that it does. */
  heal(amount: number, chance = 1, least = 1): number {
    const harms = this.#harms;
    let healed = 0;
    for (let harm = least; harm < harms.length; harm++) {
      const [share, left] = [chance * (harms[harm] ?? 0), Math.max(0, harm - amount)];
      harms[harm] = (harms[harm] ?? 0) - share;
      harms[left] = (harms[left] ?? 0) + share;
      this.harm -= share * (harm - left);
      healed += share;
    }
    this.harm = Math.max(0, this.harm);
    return healed;
  }

  /** The Injuries that it can expect to have while in play. */
  get injuries(): number {
    let total = 0;
    for (let index = 1; index < this.#lives.length; index++) total += index * (this.#lives[index] ?? 0);
    return total;
  }

  /** What a blow on it is worth, at the Harm and the Actions that it can expect to have. */
  worthOf({ worths, stun }: Blow): number {
    const whole = Math.floor(this.harm);
    const low = worths[whole] ?? 0;
    return low + (this.harm - whole) * ((worths[whole + 1] ?? low) - low) + stun * Math.min(1, this.actions);
  }

  /** Takes an attack that comes with this chance if it is in play. Gives the chance that this puts it Out. */
  suffer(fates: Fates, chance: number): number {
    const lives = this.#lives;
    const harms = this.#harms;
    const before = this.alive;
    const frail = (lives[lives.length - 1] ?? 0) / before;
    let injured = 0;
    let out = 0;
    let raised = 0;
    let raisedTwice = 0;
    let stunned = 0;
    let standing = 0;
    for (let harm = 0; harm < harms.length; harm++) {
      const share = harms[harm] ?? 0;
      const fate = fates[Math.min(harm, fates.length - 1)];
      if (!fate) continue;
      const struck = share * chance;
      const falls = fate.out + (fate.injured - fate.out) * frail;
      injured += struck * fate.injured;
      out += struck * fate.out;
      const left = share + raised - struck * (harm + 1 < harms.length ? fate.harmed : falls);
      const hurt = struck * (fate.harmed - falls);
      const deep = harm + 2 < harms.length && fate.harmed > 0 ? (hurt * fate.maimed) / fate.harmed : 0;
      raised = hurt - deep + raisedTwice;
      raisedTwice = deep;
      stunned += struck * fate.stunned;
      harms[harm] = left;
      standing += left;
    }
    this.actions -= stunned * Math.min(1, this.actions);
    this.harm = 0;
    for (let harm = 0; harm < harms.length && standing > 0; harm++) {
      const share = (harms[harm] ?? 0) / standing;
      harms[harm] = share;
      this.harm += harm * share;
    }
    this.alive = 0;
    for (let index = lives.length - 1; index >= 0; index--) {
      const life = (lives[index] ?? 0) * (1 - injured) + (index > 0 ? (lives[index - 1] ?? 0) * (injured - out) : 0);
      lives[index] = life;
      this.alive += life;
    }
    return before - this.alive;
  }

  /** With this chance a friend falls nearby. If it Fails its Test, it gives up an Action, or else flees. */
  mourn(chance: number): void {
    const fails = chance * this.nerves;
    const able = Math.min(1, this.actions);
    this.actions -= fails * able;
    if (able < 1) this.vanish(fails * (1 - able));
  }

  vanish(chance: number): void {
    const lives = this.#lives;
    for (let index = 0; index < lives.length; index++) lives[index] = (lives[index] ?? 0) * (1 - chance);
    this.alive *= 1 - chance;
  }
}
