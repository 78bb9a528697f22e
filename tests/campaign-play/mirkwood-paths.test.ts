import { expect, test } from 'vitest';
import { Games } from '#main/games/games.ts';
import { heroesEntry } from '#shared/campaign/entries.ts';
import { threatPenalty } from '#shared/campaign/state.ts';
import { newBot } from '#main/lab/bots/index.ts';
import { playGame } from '#main/lab/play-game.ts';
import { registry } from '#main/packs/index.ts';
import { DEFAULT_POLICY } from '#shared/game/policy.ts';
import { campaignAt } from './support.ts';

const MOST_SHUFFLES = 200;

const deadHeroes = (game) =>
  game.state.cards
    .filter((card) => card.zone === 'discard' && game.def(card).type === 'hero')
    .map((card) => game.def(card).name);

/** The fast bot, which also takes whatever the campaign card offers. */
function newPlayer() {
  const bot = newBot('fast', '');
  return (decision, game) => {
    const offer = decision.options.find(({ card }) => card?.zone === 'campaign');
    return offer ? [offer.id] : bot(decision, game);
  };
}

/** Plays the next quest with no hand tool, by the fast bot, in the first shuffle that ends as wanted. */
function play(c, isWanted) {
  const { setup } = c.games.peek(c.start({ mode: 'easy' }).view.id);
  for (let number = 0; number < MOST_SHUFFLES; number++) {
    const [seed, bot, answers] = [`shuffle ${number}`, newPlayer(), []];
    const { game } = playGame({ ...setup, seed }, registry, (decision, g) => {
      answers.push(bot(decision, g));
      return answers.at(-1);
    });
    if (!isWanted(game.state.result.outcome, deadHeroes(game))) continue;
    return c.start({ mode: 'easy', seed }).act((session) => {
      session.rehearse(answers);
      session.redo('end');
    });
  }
  throw new Error('No shuffle ends that way.');
}

/** A hand move that defeats an enemy or a location, heals a character, or lowers a high threat. */
function helpIn(game) {
  const obstacle = game.inPlay.find((card) => ['enemy', 'location'].includes(game.def(card).type));
  if (obstacle) return { tool: 'defeat', card: obstacle.handle };
  const hurt = game.inPlay.find(({ damage }) => damage > 0);
  if (hurt) return { tool: 'tokens', card: hurt.handle, token: 'damage', amount: -hurt.damage };
  const seat = game.state.seats.find(({ threat }) => threat > 25);
  return seat && { tool: 'threat', seat: seat.id, amount: -10 };
}

/** The bot cannot win in the dungeons alone, so the hand tools help it whenever it could act. */
function playWithHelp(c) {
  const bot = newPlayer();
  const policy = { ...DEFAULT_POLICY, fullControl: true };
  return c.act((session) => {
    const { timeline } = session;
    while (timeline.decision && timeline.game.state.round < 30) {
      const { game, decision } = timeline;
      const help = decision.kind === 'action' && helpIn(game);
      if (help) session.byHand(session.promptNumber, help, policy);
      else session.answer(session.promptNumber, bot(decision, game), policy);
    }
  });
}

test('the Revised Core campaign, with a fallen hero and a retry', { timeout: 120_000 }, () => {
  const c = campaignAt({ decks: ['dwarves-of-durin', 'riders-of-rohan'] });

  play(c, (outcome, dead) => outcome === 'win' && dead.length === 1);
  const [fallen] = deadHeroes(c.game);
  const path = c.game.definition(c.game.state.campaign.stagesReached.at(-1)).name;
  const burden = path === "Beorn's Path" ? "Ungoliant's Swarm" : 'Lingering Venom';
  expect([c.view.assisted, c.view.campaign]).toEqual([false, c.id]);
  expect(c.pool).toEqual(["Mendor's Support 0", "Mendor's Support 1", burden]);
  expect(c.state.fallen.map(({ name }) => name)).toEqual([fallen]);
  expect(c.state.won.get('passage-through-mirkwood')).toBe(c.view.result.score.total);

  expect(c.next.obstacle).toEqual({ key: 'campaignPlay.replaceFirst', params: { hero: fallen } });
  const player = c.state.players.findIndex(({ toReplace }) => toReplace.length > 0);
  const heir = player === 0 ? 'Thalin' : 'Eleanor';
  c.record(heroesEntry([{ player, out: fallen, in: c.hero(heir) }]));

  play(c, (outcome) => outcome === 'loss');
  const before = c.pool;
  expect([c.state.next, c.log.entries.at(-1).outcome]).toEqual([
    'journey-along-the-anduin',
    'loss',
  ]);
  expect([c.copies(heir).length, c.copies(fallen), c.copies(burden).length]).toEqual([1, [], 1]);
  expect(c.copies("Mendor's Support").map(({ owner }) => owner)).toEqual([0, 1]);
  expect(c.game.state.seats.map(({ startingThreat }) => startingThreat)).toEqual(
    c.state.players.map(({ heroes }) => heroes.reduce((sum, hero) => sum + hero.threatCost, 1)),
  );

  play(c, (outcome, dead) => outcome === 'win' && dead.length === 0);
  const kept = ['Valor', 'Scarred'].flatMap((title) =>
    c.copies(title).flatMap(({ host }) => (host ? `${title} on ${host}` : [])),
  );
  expect(kept.length).toBeGreaterThanOrEqual(2);
  expect(c.pool.toSorted()).toEqual([...before, ...kept].sort());
  const prisoner = c.state.facts.get('prisoner');
  const damage = c.state.players.flatMap(({ heroes }) =>
    heroes.map(({ name }) => c.copies(name)[0].damage),
  );
  expect(c.copies(prisoner)[0].damage).toBe(Math.max(...damage));

  c.start({ mode: 'easy' }).setUp();
  expect([c.copies(prisoner)[0].faceDown, c.copies('Mendor')[0].faceDown]).toEqual([true, true]);
  expect(
    ['Valor', 'Scarred']
      .flatMap((title) => c.copies(title).map(({ host }) => `${title} on ${host}`))
      .sort(),
  ).toEqual(kept.toSorted());

  playWithHelp(c);
  expect(c.game.state.campaign.stagesReached).toHaveLength(3);
  expect([c.copies(prisoner)[0].faceDown, c.copies('Mendor')[0].faceDown]).toEqual([false, false]);
  expect([c.state.next, c.pool.at(-1), threatPenalty(c.state, 0)]).toEqual([
    undefined,
    'Mendor',
    1,
  ]);
  expect(c.log.entries.map(({ kind, outcome }) => outcome ?? kind)).toEqual([
    'win',
    'heroes',
    'loss',
    'win',
    'win',
  ]);
  expect(new Games(c.profile).view(c.view.id).result).toEqual(c.view.result);
});
