import type { Card, Sphere } from '#shared/cards/card.ts';
import { fold } from '#shared/text/fold.ts';
import { hasMainSphere, isSagaCard, MAIN_SPHERES, SUMMONS, titleOf } from './kinds.ts';
import type { Findings } from './problem.ts';
import { allHeroes, type ResolvedDeck } from './resolve.ts';

/** Whether a card lets `card` be played with no hero of its sphere. */
type Opens = (card: Card, heroes: Card[]) => boolean;

const anything: Opens = () => true;
const allies: Opens = (card) => card.type === 'ally';
const alliesOf =
  (trait: string): Opens =>
  (card) =>
    card.type === 'ally' && card.traits.includes(trait);
const grants =
  (sphere: Sphere, ...bearers: string[]): Opens =>
  (card, heroes) =>
    card.sphere === sphere &&
    (bearers.length === 0 || heroes.some((hero) => bearers.includes(titleOf(hero))));

const HEROES = new Map<string, Opens>([
  ['amarthiul', grants('tactics')],
  ['elrond', allies],
  ['gandalf', anything],
  ['hirluin the fair', alliesOf('Outlands')],
  ['kahliel', alliesOf('Harad')],
  ['oin', grants('tactics')],
  ['radagast', alliesOf('Creature')],
  ['saruman', (card) => card.type === 'event' && card.keywords.doomed !== undefined],
  ['thranduil', alliesOf('Silvan')],
  ['tom cotton', alliesOf('Hobbit')],
]);

const OTHER_CARDS = new Map<string, Opens>([
  ['a good harvest', anything],
  ["celebrian's stone", grants('spirit', 'aragorn')],
  ['king of dale', alliesOf('Dale')],
  ['narya', grants('leadership', 'cirdan the shipwright', 'gandalf')],
  ['nenya', grants('lore', 'galadriel')],
  ['ring of barahir', grants('lore', 'aragorn')],
  ['song of battle', grants('tactics')],
  ['song of kings', grants('leadership')],
  ['song of travel', grants('spirit')],
  ['song of wisdom', grants('lore')],
  ['the grey wanderer', (card) => !card.unique],
  ['the storm comes', allies],
  ['vilya', grants('spirit', 'elrond')],
]);

function adviseOnPayment(deck: ResolvedDeck, drawn: Card[], found: Findings): void {
  const heroes = allHeroes(deck);
  if (heroes.length === 0 || deck.unknown.heroes.length > 0) return;
  const matches = (card: Card): boolean =>
    !hasMainSphere(card) || heroes.some((hero) => hero.sphere === card.sphere);
  const openers = [
    ...deck.heroes.map((hero) => HEROES.get(titleOf(hero))),
    ...[...drawn.filter(matches), ...(deck.contract ? [deck.contract] : [])].map((card) =>
      OTHER_CARDS.get(titleOf(card)),
    ),
  ].filter((opens) => opens !== undefined);
  const stranded = drawn.filter(
    (card) => !matches(card) && !openers.some((opens) => opens(card, heroes)),
  );
  for (const sphere of MAIN_SPHERES) {
    const cards = stranded.filter((card) => card.sphere === sphere);
    if (cards.length > 0) found.warn('cannotPay', cards, { sphere });
  }
}

/** Warnings about cards that are legal but may never be played. */
export function advise(deck: ResolvedDeck, found: Findings): void {
  const drawn = deck.draw.map(({ card }) => card);
  adviseOnPayment(deck, drawn, found);

  const heroTitles = new Set(allHeroes(deck).map(titleOf));
  for (const card of drawn) {
    if (card.unique && heroTitles.has(titleOf(card))) found.warn('sharesHeroTitle', [card]);
  }
  for (const { card } of deck.setAside) {
    const summons = SUMMONS.get(titleOf(card));
    if (summons && !drawn.some((other) => titleOf(other) === fold(summons))) {
      found.warn('neverSummoned', [card], { summons });
    }
  }
  const saga = [...deck.sagaHeroes, ...drawn.filter(isSagaCard)];
  if (saga.length > 0) found.warn('sagaOnly', saga);
  const campaign = deck.campaign.map(({ card }) => card);
  if (campaign.length > 0) found.warn('campaignOnly', campaign);
}
