import { createContext } from 'svelte';
import type { DeckRef, Duration, HandMove } from '#shared/game/hand.ts';
import type { Handle } from '#shared/game/prompt.ts';
import type { CardView } from '#shared/game/view.ts';
import type { Game } from '../table/game.svelte.ts';

/** What a menu of hand tools is about. */
export type Subject =
  | { kind: 'card'; handle: Handle }
  | { kind: 'deck'; deck: DeckRef }
  /** A face-up pile, by its id on the table. */
  | { kind: 'pile'; id: string }
  | { kind: 'seat'; seat: number }
  | { kind: 'table' };

/** A tool that waits for a click on a card. */
interface Aim {
  label: string;
  moveFor(card: CardView): HandMove;
}

/** The state of the hand tools: the open menu, and a tool that is being aimed. */
export class HandTools {
  readonly game: Game;
  menu = $state.raw<{ subject: Subject; anchor: HTMLElement }>();
  aim = $state.raw<Aim>();
  isAddingCard = $state(false);

  constructor(game: Game) {
    this.game = game;
  }

  /** Who is deciding. */
  get seat(): number {
    return this.game.view.activePlayer;
  }

  get area(): number {
    return this.game.view.seats[this.seat]?.area ?? 0;
  }

  /** The enemy in the attack under way. */
  get enemyInAttack(): CardView | undefined {
    const { places, view } = this.game;
    return [...places.values()].find(
      ({ card }) =>
        (card.role === 'attacking' || card.role === 'attacked') &&
        !view.seats.some(({ heroes, allies }) => heroes.includes(card) || allies.includes(card)),
    )?.card;
  }

  get usualDuration(): Duration {
    return this.enemyInAttack ? 'attack' : 'phase';
  }

  open(subject: Subject, anchor: HTMLElement): void {
    this.aim = this.game.callout = undefined;
    if (this.game.prompt) this.menu = { subject, anchor };
  }

  /** `keepOpen` is for a button that is pressed several times over. */
  async use(move: HandMove, { keepOpen = false } = {}): Promise<void> {
    const asked = this.game.prompt?.message.key;
    this.aim = undefined;
    if (!keepOpen) this.menu = undefined;
    await this.game.byHand(move);
    if (this.game.prompt?.message.key !== asked || !this.menu?.anchor.isConnected)
      this.menu = undefined;
  }

  takeAim(aim: Aim): void {
    this.menu = undefined;
    this.aim = aim;
  }

  /** Returns whether the click was for the hand tools rather than for the prompt. */
  click(card: CardView, anchor: HTMLElement): boolean {
    const { game, aim } = this;
    if (aim) void this.use(aim.moveFor(card));
    else if (game.view.assisted && game.prompt && game.optionsOn(card.handle).length === 0)
      this.open({ kind: 'card', handle: card.handle }, anchor);
    else return false;
    return true;
  }
}

export const [useHandTools, provideHandTools] = createContext<HandTools>();
