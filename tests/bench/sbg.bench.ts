// How long the Strategy Battle Game's odds take, up to a fight that has to be sampled.
import { oddsOf } from '#shared/sbg/dice/odds.ts';
import { trialOf } from '#shared/sbg/question.ts';
import { fight, fighter, shooting } from '../sbg/questions.ts';
import { hero, model } from '../sbg/samples.ts';
import { report } from './measure.ts';

const lord = (name, choices) =>
  fighter(hero(name, { fight: 6, strength: 4, attacks: 3, wounds: 3, might: 3, fate: 3 }), choices);
const men = (count, choices) => fighter(model('Man'), { count, ...choices });
const banners = { good: { banner: true }, evil: { banner: true } };
const supported = (name) => [lord(name, { action: 'strike' }), men(1, { stance: 'spear' })];

const QUESTIONS = {
  'two heroes': fight([lord('A')], [lord('B')]),
  'with spears, banners and Heroic Strikes': fight(supported('A'), supported('B'), banners),
  'a trapped hero against six': fight([lord('A', { trapped: true })], [men(6)]),
  'thirty bows at a hero': shooting({ shooters: 30, target: lord('A').model }),
  'four heroes a side': fight(
    [...'ABCD'].map((name) => lord(name)),
    [...'EFGH'].map((name) => lord(name)),
  ),
  'sixteen a side': fight([men(16)], [men(16)]),
};

for (const [name, question] of Object.entries(QUESTIONS)) {
  const started = performance.now();
  const { sampled } = oddsOf(trialOf(question));
  const aim = sampled ? '' : 'under 1000';
  report(`${name}, ${sampled ? 'sampled' : 'exact'}`, performance.now() - started, 'ms', aim);
}
