import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { oddsOf, sampledOdds } from '#shared/sbg/dice/odds.ts';
import { seededDice } from '#shared/sbg/dice/random.ts';
import { problemsOf, trialOf } from '#shared/sbg/question.ts';
import { courage, fight, fighter, magic, shooting, siege, terrain } from './questions.ts';
import { hero, model } from './samples.ts';

const lord = hero('Lord', {
  fight: 5,
  strength: 4,
  attacks: 2,
  wounds: 2,
  might: 2,
  will: 2,
  fate: 2,
});
const knight = { ...lord, name: 'Knight', mount: 'horse', rules: ['lance', 'horseLord'] };
const troll = model('Troll', {
  monster: true,
  fight: 6,
  strength: 6,
  defence: 9,
  attacks: 3,
  wounds: 3,
});
const orc = model('Orc');
const banners = { good: { banner: true }, evil: { banner: true } };

const QUESTIONS = {
  'heroes with banners': fight(
    [fighter(lord, { action: 'strike' }), fighter(model('Man'), { stance: 'spear' })],
    [fighter({ ...lord, name: 'Chief' }, { manoeuvre: 'piercing', stance: 'twoHanded' })],
    banners,
  ),
  'a charge into a crowd': fight(
    [fighter(knight, { charged: true, mountFirst: true, action: 'strength' })],
    [fighter(orc, { manoeuvre: 'stab', count: 2 }), fighter(orc, { manoeuvre: 'bash' })],
  ),
  'a troll, wounded on two dice': fight(
    [fighter(lord, { manoeuvre: 'stab' })],
    [fighter(troll, { manoeuvre: 'hurl', crossed: 1, trapped: true })],
  ),
  'a volley at a rider': shooting({ shooters: 5, strength: 4, target: knight }),
  'a hero’s shot': shooting({ shooter: { ...lord, rules: ['expertShot'] }, intoCombat: true }),
  courage: courage({ model: lord, threeDice: true }),
  magic: magic({ caster: lord, castValue: 5, target: knight, resistDice: 2, heroicResolve: true }),
  'a fall': terrain({ test: 'fall', model: lord, extraInches: 6 }),
  'an engine': siege({ crew: lord, target: knight }),
  'a demolition charge': siege({ weapon: 'charge', target: lord }),
};

const ROLLS = 6000;

const everyChance = ({ events, spreads }) =>
  new Map([
    ...events.map((event, at) => [`${at} ${event.what}`, event.decimal]),
    ...spreads.flatMap(({ what, bars }, at) =>
      bars.map(({ value, decimal }) => [`${at} ${what} = ${value}`, decimal]),
    ),
  ]);

test.each(Object.entries(QUESTIONS))('rolling agrees with the exact odds: %s', (name, question) => {
  expect(problemsOf(question)).toEqual({});
  const trial = trialOf(question);
  const exact = oddsOf(trial);
  expect(exact.sampled).toBeUndefined();
  for (const { bars } of exact.spreads)
    expect(bars.reduce((total, bar) => total.add(bar.fraction), new Fraction(0)).toString()).toBe(
      '1',
    );

  const [chances, rolled] = [exact, sampledOdds(trial, ROLLS, name)].map(everyChance);
  for (const key of new Set([...chances.keys(), ...rolled.keys()])) {
    const chance = chances.get(key) ?? 0;
    // Four standard errors, and a little for the rarest results. None for the impossible.
    const margin = 4 * Math.sqrt((chance * (1 - chance)) / ROLLS) + (chance > 0 ? 2 / ROLLS : 0);
    expect(Math.abs((rolled.get(key) ?? 0) - chance), key).toBeLessThanOrEqual(margin);
  }
});

test('keeping an account does not change a roll, and it holds every die', () => {
  const trial = trialOf(shooting({ shooters: 8 }));
  const account = [];
  expect(trial(seededDice('a', account))).toEqual(trial(seededDice('a')));
  const faces = (purpose) =>
    account.flatMap((line) => (line.purpose === purpose ? line.faces : []));
  expect(faces('hit')).toHaveLength(8);
  expect(faces('wound')).toHaveLength(faces('hit').filter((face) => face >= 4).length);
});

test('a fight with too many ways is sampled, and says so', () => {
  const lords = ['A', 'B', 'C', 'D'].map((name) => fighter({ ...lord, name }));
  const { sampled, events } = oddsOf(trialOf(fight(lords, lords)));
  expect(sampled).toBe(10_000);
  expect(events[0].decimal).toBeCloseTo(0.5, 1);
}, 30_000);
