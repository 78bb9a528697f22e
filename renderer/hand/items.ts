// What the menus of hand tools offer.
import { isQuestCard, type Card } from '#shared/cards/card.ts';
import type { DeckRef, HandMove, Place } from '#shared/game/hand.ts';
import type { CardView, TableView } from '#shared/game/view.ts';
import type { MessageKey } from '#shared/messages/message.ts';
import { say, t } from '../app/i18n.ts';
import { cardName, seatName } from '../table/words.ts';
import type { HandTools } from './tools.svelte.ts';

export interface Item {
  label: string;
  run(): void;
}

export const item = (tools: HandTools, label: string, move: HandMove): Item => ({
  label,
  run: () => void tools.use(move),
});

/** One for each player still in the game, named only where there are several. */
export function forEachSeat<Made>(
  { game }: HandTools,
  key: MessageKey,
  make: (label: string, seat: number) => Made,
): Made[] {
  return game.view.seats.flatMap(({ eliminated }, seat) =>
    eliminated
      ? []
      : [make(game.seatCount > 1 ? `${t(key)} · ${seatName(game, seat)}` : t(key), seat)],
  );
}

export function decksOf(tools: HandTools): { label: string; deck: DeckRef }[] {
  return [
    { label: t('hand.encounterDeck'), deck: { kind: 'encounter' } },
    ...forEachSeat(tools, 'hand.playerDeck', (label, seat) => ({
      label,
      deck: { kind: 'player', seat } as const,
    })),
    ...tools.game.view.piles.map(({ name }, at) => ({
      label: say(name),
      deck: { kind: 'pile', at } as const,
    })),
  ];
}

const has = (cards: readonly CardView[], { handle }: CardView): boolean =>
  cards.some((card) => card.handle === handle);

/** The place that a card is in, where a move could name it. */
export function placeOf(view: TableView, card: CardView): Place | undefined {
  for (const [seat, { hand, heroes, allies, engaged, discard }] of view.seats.entries()) {
    if (has(hand, card)) return { zone: 'hand', seat };
    if (has(heroes, card) || has(allies, card)) return { zone: 'play', seat };
    if (has(engaged, card)) return { zone: 'engaged', seat };
    if (has(discard, card)) return { zone: 'discard' };
  }
  for (const [area, zones] of view.areas.entries()) {
    if (has(zones.staging, card)) return { zone: 'staging', area };
    if (has(zones.active, card)) return { zone: 'active', area };
  }
  if (has(view.encounterDiscard, card)) return { zone: 'discard' };
  const zone = (['victory', 'setAside', 'removed'] as const).find((name) => has(view[name], card));
  return zone && { zone };
}

export const isSamePlace = (a: Place | undefined, b: Place): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

export const isStage = (view: TableView, card: CardView): boolean =>
  view.areas.some(({ quest }) => has(quest, card));

export function isOnTable({ game }: HandTools, card: CardView): boolean {
  const isShadow = [...game.places.values()].some((host) => has(host.card.shadows, card));
  const isLaidOut = game.places.get(card.handle)?.laidOut ?? false;
  return isLaidOut && !isShadow && placeOf(game.view, card)?.zone !== 'hand';
}

/** The places that a card can be sent to in one click. */
export function destinations(tools: HandTools): [label: string, to: Place][] {
  const { area } = tools;
  const seats = (zone: 'hand' | 'play' | 'engaged'): [string, Place][] =>
    forEachSeat(tools, `tools.to.${zone}`, (label, seat) => [label, { zone, seat }]);
  return [
    [t('tools.to.discard'), { zone: 'discard' }],
    [t('table.staging'), { zone: 'staging', area }],
    [t('table.active'), { zone: 'active', area }],
    ...seats('engaged'),
    ...seats('play'),
    ...seats('hand'),
    [t('table.victory'), { zone: 'victory' }],
    [t('table.setAside'), { zone: 'setAside' }],
    [t('table.removed'), { zone: 'removed' }],
  ];
}

/** Tools that send cards to another card, which is clicked next. */
export function ontoCard(
  tools: HandTools,
  zones: readonly ('attached' | 'beneath' | 'shadow')[],
  card: string,
  moveTo: (to: Place) => HandMove,
): Item[] {
  return zones.map((zone) => ({
    label: t(`tools.to.${zone}`),
    run: () =>
      tools.takeAim({
        label: t(`tools.aim.${zone}`, { card }),
        moveFor: ({ handle }) => moveTo({ zone, host: handle }),
      }),
  }));
}

export function cardMoves(tools: HandTools, card: CardView): Item[] {
  const { game } = tools;
  const moveTo = (to: Place): HandMove => ({ tool: 'move', cards: [card.handle], to });
  const here = placeOf(game.view, card);
  return [
    ...destinations(tools)
      .filter(([, to]) => !isSamePlace(here, to))
      .map(([label, to]) => item(tools, label, moveTo(to))),
    ...ontoCard(tools, ['attached', 'beneath', 'shadow'], cardName(game, card.card), moveTo),
  ];
}

const isCharacter = (facts: Card | undefined): boolean =>
  facts?.type === 'hero' || facts?.type === 'ally' || facts?.type === 'objectiveAlly';

function actionsInPlay(tools: HandTools, view: CardView, facts: Card | undefined): Item[] {
  const { view: table } = tools.game;
  const card = view.handle;
  const does = (key: MessageKey, move: HandMove): Item => item(tools, t(key), move);
  const zone = placeOf(table, view)?.zone;
  const isEnemy = facts?.type === 'enemy' || zone === 'engaged';
  const committed = view.role !== 'questing';
  const isQuest = isQuestCard(facts?.type ?? null);
  const attacks = (tool: 'enemyAttack' | 'playerAttack'): Item[] =>
    forEachSeat(tools, `tools.${tool}`, (label, seat) => item(tools, label, { tool, card, seat }));
  return [
    !isQuest &&
      does(view.exhausted ? 'tools.ready' : 'tools.exhaust', {
        tool: 'exhaust',
        card,
        exhausted: !view.exhausted,
      }),
    zone === 'play' &&
      isCharacter(facts) &&
      table.phase === 'quest' &&
      does(committed ? 'tools.commit' : 'tools.uncommit', { tool: 'commit', card, committed }),
    ...(isEnemy ? [...attacks('enemyAttack'), ...attacks('playerAttack')] : []),
    isEnemy &&
      does('tools.dealShadow', {
        tool: 'deal',
        deck: { kind: 'encounter' },
        count: 1,
        to: { zone: 'shadow', host: card },
      }),
    (isEnemy || isCharacter(facts)) && does('tools.destroy', { tool: 'defeat', card }),
    facts?.type === 'location' && does('tools.explore', { tool: 'defeat', card }),
    isQuest && does('tools.defeat', { tool: 'defeat', card }),
    isStage(table, view)
      ? does('tools.stage', { tool: 'stage', area: tools.area })
      : does('tools.flip', { tool: 'flip', card }),
  ].filter((each) => each !== false);
}

export function cardActions(tools: HandTools, view: CardView): Item[] {
  const { game } = tools;
  const card = view.handle;
  const facts = game.factsOf(view.card);
  const does = (key: MessageKey, move: HandMove): Item => item(tools, t(key), move);
  const isInHand = placeOf(game.view, view)?.zone === 'hand';
  const isOut = isOnTable(tools, view);
  return [
    isInHand && does('tools.play', { tool: 'play', card, free: false }),
    isInHand && does('tools.playFree', { tool: 'play', card, free: true }),
    ...view.beneath.map((under) => ({
      label: t('tools.beneath', { card: cardName(game, under.card) }),
      run: () =>
        tools.menu && tools.open({ kind: 'card', handle: under.handle }, tools.menu.anchor),
    })),
    !facts && does('tools.peek', { tool: 'peek', card }),
    ...(isOut ? actionsInPlay(tools, view, facts) : []),
    !isOut && view.back === 'encounter' && does('tools.reveal', { tool: 'reveal', card }),
    !!view.card &&
      !!facts?.automated &&
      does('tools.takeOver', { tool: 'takeOver', card: view.card }),
  ].filter((each) => each !== false);
}
