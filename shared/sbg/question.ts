// Everything that the odds screen can ask. Plain data, since it is sent to a worker.
import type { Trial } from './dice/odds.ts';
import type { Problems } from './profile.ts';
import { courageTrial, type Courage } from './rules/courage.ts';
import { fightProblems, fightTrial, type Fight } from './rules/fight.ts';
import { magicProblems, magicTrial, type Magic } from './rules/magic.ts';
import { shootingProblems, shootingTrial, type Shooting } from './rules/shooting.ts';
import { siegeProblems, siegeTrial, type Siege } from './rules/siege.ts';
import { terrainProblems, terrainTrial, type Terrain } from './rules/terrain.ts';

export interface Questions {
  fight: Fight;
  shooting: Shooting;
  courage: Courage;
  magic: Magic;
  terrain: Terrain;
  siege: Siege & { structureName: string };
}
export type Kind = keyof Questions;

export interface Question<Which extends Kind = Kind> {
  kind: Which;
  input: Questions[Which];
}

const KINDS: {
  [Which in Kind]: {
    trial: (input: Questions[Which]) => Trial;
    problems: (input: Questions[Which]) => Problems;
  };
} = {
  fight: { trial: fightTrial, problems: fightProblems },
  shooting: { trial: shootingTrial, problems: shootingProblems },
  courage: { trial: courageTrial, problems: () => ({}) },
  magic: { trial: magicTrial, problems: magicProblems },
  terrain: { trial: terrainTrial, problems: terrainProblems },
  siege: { trial: (siege) => siegeTrial(siege, siege.structureName), problems: siegeProblems },
};

/** What the rules forbid in a question. Ask for its trial only when there is nothing. */
export const problemsOf = <Which extends Kind>({ kind, input }: Question<Which>): Problems =>
  KINDS[kind].problems(input);

export const trialOf = <Which extends Kind>({ kind, input }: Question<Which>): Trial =>
  KINDS[kind].trial(input);
