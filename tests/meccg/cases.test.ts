// The reference cases, whose expected results are model-labelled.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { emptyDeck, heldCards } from '#shared/meccg/deck.ts';
import { cardProblem, copyLimit } from '#shared/meccg/legality/cards.ts';
import { checkDeck } from '#shared/meccg/legality/check.ts';
import { startingStageProblems } from '#shared/meccg/legality/pool.ts';
import { overtCause } from '#shared/meccg/table/company.ts';
import { corruptionOutcome } from '#shared/meccg/table/corruption.ts';
import { chanceOf } from '#shared/meccg/table/dice.ts';
import { finalCount } from '#shared/meccg/table/final-count.ts';
import { worthOf } from '#shared/meccg/table/marshalling.ts';
import { kindsOf, ringModifier, ringsFor } from '#shared/meccg/table/rings.ts';
import { bestRoutes } from '#shared/meccg/table/routes.ts';
import { siteVerdicts } from '#shared/meccg/table/site-version.ts';
import { mayDiscard, stagePoints } from '#shared/meccg/table/stage-points.ts';
import { linksOf, PLACES } from '#shared/meccg/table/under-deeps.ts';
import { translate } from '#shared/messages/translate.ts';
import { hasReference, referencePath } from '#tests/support/reference.ts';
import { card, changed, codesOf, database, sample } from './support.ts';

const cases = hasReference
  ? JSON.parse(readFileSync(referencePath('meccg', 'cases.json'), 'utf8')).cases
  : [];

const ratio = ({ n, d }) => `${n}/${d}`;
const chances = (outcomes, happens) =>
  Object.fromEntries(outcomes.map((one) => [one, ratio(chanceOf((roll) => happens(one, roll)))]));
const nameOf = (place) => translate('en', `meccg.place.${place}`);
const placeNamed = (name) => PLACES.find((place) => nameOf(place) === name);
const deckOf = ({ file, player, declaredAvatar }) => ({
  ...sample(file, player.toLowerCase()).deck,
  wizard: declaredAvatar,
});

const COMPUTE = {
  deck(input) {
    const report = checkDeck(deckOf(input), database);
    return { ...report.counts, errors: codesOf(report), warnings: codesOf(report, 'warning') };
  },
  edit(input) {
    const deck = deckOf(input);
    const before = codesOf(checkDeck(deck, database));
    const edited = changed(deck, ...input.changes.map((one) => [one.section, one.card, one.delta]));
    const after = codesOf(checkDeck(edited, database));
    return { newErrors: after.filter((code) => !before.includes(code)) };
  },
  card({ card: id, player, declaredAvatar }) {
    const seat = { player: player.toLowerCase(), wizard: declaredAvatar };
    const problem = cardProblem(card(id), seat, database);
    const limit = copyLimit(card(id), seat.player);
    return {
      allowed: problem === undefined,
      reason: problem?.code,
      maxCopies: limit === Infinity ? 'unlimited' : limit,
    };
  },
  startingStage({ cards }) {
    const { entries } = changed(emptyDeck('', 'fallen-wizard'), ...cards.map((id) => ['pool', id]));
    const problems = startingStageProblems(heldCards(entries, database));
    return { stagePoints: stagePoints(cards.map(card)), legal: problems.length === 0 };
  },
  stagePoints({ inPlay, companyAt = [] }) {
    const cards = [...inPlay, ...companyAt].map(card);
    return { total: stagePoints(cards), mayDiscard: mayDiscard(cards).map(({ id }) => id) };
  },
  fallenMarshalling({ avatarInPlay, stageCards, cards }) {
    const position = {
      player: 'fallen-wizard',
      wizard: card(avatarInPlay)?.name.en,
      avatarInPlay: avatarInPlay !== null,
      inPlay: stageCards,
    };
    const worth = cards.map((id) => [id, worthOf({ card: card(id) }, position).points]);
    return { perCard: Object.fromEntries(worth), total: worth.reduce((sum, [, n]) => sum + n, 0) };
  },
  finalScore({ a, b }) {
    const score = (points, other) =>
      finalCount({ points, matched: 0, avatarEliminated: false }, other).total;
    return { a: score(a, b), b: score(b, a) };
  },
  corruption({ character, corruptionPoints, modifier }) {
    const kinds = { 'fallen-wizard orc': 'fallenOrc', 'fallen-wizard minion man': 'fallenOther' };
    const check = {
      character: kinds[character] ?? character,
      points: corruptionPoints,
      support: 0,
      modifier,
    };
    return chances(
      ['unharmed', 'tapped', 'discarded', 'eliminated'],
      (outcome, roll) => corruptionOutcome(check, roll) === outcome,
    );
  },
  ringTest({ ring, context }) {
    const circumstances = {
      wizard: [],
      'fallen-wizard': ['fallenWizard'],
      'balrog-company': ['avatarCompany'],
      'barad-dur': ['baradDur'],
    }[context];
    const test = { ring, circumstances, modifier: 0 };
    return {
      modifier: ringModifier(test),
      ...chances(kindsOf(ring), (kind, roll) => ringsFor(test, roll).includes(kind)),
    };
  },
  company: ({ members }) => ({ status: overtCause(members.map(card)) ? 'overt' : 'covert' }),
  siteVersion({ site, company, inDiscard = [], inPlay = [], stagePoints = 0 }) {
    const visit = { overt: company === 'overt', stagePoints, inPlay, discarded: inDiscard };
    const verdicts = siteVerdicts(database.named(site), visit);
    return { usable: verdicts.filter(({ usable }) => usable).map(({ card }) => card.id) };
  },
  underDeeps({ sites, from, to, bonusBetweenUnderDeeps: between }) {
    const [start, end] = [from, to].map(placeNamed);
    expect([start, end]).not.toContain(undefined);
    const routes = bestRoutes(linksOf(sites), start, end, { between, towards: 0 });
    if (!routes) return { reachable: false };
    const told = ({ steps, noFailure, expectedTurns }) => ({
      route: [from, ...steps.map((step) => nameOf(step.to))],
      noFailure: ratio(noFailure),
      expectedTurns: ratio(expectedTurns),
    });
    return { safest: told(routes.safest), fastest: told(routes.fastest) };
  },
};

describe.skipIf(!hasReference)('the reference cases', () => {
  test('cover every kind of computation', () => {
    expect(new Set(cases.map(({ kind }) => kind))).toEqual(new Set(Object.keys(COMPUTE)));
  });

  test.each(cases)('$id: $title', ({ kind, input, expected }) => {
    const sorted = expected.errors && { errors: expected.errors.toSorted() };
    expect(COMPUTE[kind](input)).toMatchObject({ ...expected, ...sorted });
  });
});
