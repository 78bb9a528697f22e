import type { Card, CardId } from '#shared/cards/card.ts';
import type { Message, MessageKey, MessageParams } from '#shared/messages/message.ts';

type CodeOf<Key> = Key extends `problem.${infer Code}` ? Code : never;
export type ProblemCode = CodeOf<MessageKey>;

export interface Problem {
  /** A deck with an error is not legal. A warning is advice. */
  severity: 'error' | 'warning';
  code: ProblemCode;
  message: Message;
  /** The cards at fault. */
  cards: CardId[];
}

export type Namer = (card: Card) => string;

/** Collects a deck's problems. A message's `{card}` is the names of the cards at fault. */
export class Findings {
  readonly problems: Problem[] = [];
  readonly nameOf: Namer;

  constructor(nameOf: Namer) {
    this.nameOf = nameOf;
  }

  error(code: ProblemCode, cards: readonly Card[], params?: MessageParams): void {
    this.#add('error', code, cards, params);
  }

  warn(code: ProblemCode, cards: readonly Card[], params?: MessageParams): void {
    this.#add('warning', code, cards, params);
  }

  #add(
    severity: Problem['severity'],
    code: ProblemCode,
    cards: readonly Card[],
    params?: MessageParams,
  ): void {
    const names = [...new Set(cards.map(this.nameOf))];
    this.problems.push({
      severity,
      code,
      message: {
        key: `problem.${code}`,
        params: { card: names.join(', '), ...params },
      },
      cards: cards.map((card) => card.id),
    });
  }
}
