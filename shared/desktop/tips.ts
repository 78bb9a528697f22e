import type { Prompt } from '#shared/game/prompt.ts';

export const TIPS = [
  'read',
  'lit',
  'pay',
  'commit',
  'revealed',
  'travel',
  'engage',
  'defend',
  'attack',
  'response',
  'stops',
  'hint',
] as const;
export type Tip = (typeof TIPS)[number];

type Moment = (prompt: Pick<Prompt, 'kind' | 'message' | 'options'>, round: number) => boolean;

const asks =
  (key: Prompt['message']['key']): Moment =>
  ({ message }) =>
    message.key === key;
const isPlanning = asks('prompt.window.planning');

const MOMENTS: Record<Tip, Moment> = {
  read: asks('prompt.mulligan'),
  lit: (prompt, round) => isPlanning(prompt, round) && prompt.options.length > 0,
  pay: asks('prompt.pay'),
  commit: asks('prompt.commit'),
  revealed: (prompt, round) => asks('prompt.revealed')(prompt, round) && round > 0,
  travel: asks('prompt.travel'),
  engage: asks('prompt.engage'),
  defend: asks('prompt.defend'),
  attack: asks('prompt.attackers'),
  response: ({ kind }) => kind === 'response',
  stops: (prompt, round) => prompt.kind === 'action' && !isPlanning(prompt, round),
  hint: (prompt, round) => asks('prompt.commit')(prompt, round) && round > 1,
};

/** The first tip not yet seen that is of use at this prompt. */
export function tipFor(
  prompt: Parameters<Moment>[0],
  round: number,
  seen: readonly Tip[],
): Tip | undefined {
  return TIPS.find((tip) => !seen.includes(tip) && MOMENTS[tip](prompt, round));
}
