import type { Prompt, PromptOption } from '#shared/game/prompt.ts';

/** Whether a click on an option is the whole answer. One that moves the forecast waits. */
export function answersAtOnce({ kind, max, options }: Prompt): boolean {
  if (kind === 'pay' || kind === 'arrange') return false;
  return kind !== 'cards' || (max === 1 && options.every(({ value }) => value === undefined));
}

/** Takes one more resource from a hero, and one fewer from another; past its limit, none. */
function shiftPayment(
  prompt: Prompt,
  selected: string[],
  { id, value = 0 }: PromptOption,
): string[] {
  const others = selected.filter((other) => other !== id);
  if (selected.length - others.length >= Math.min(value, prompt.min)) return others;
  if (selected.length < prompt.min) return [...selected, id];
  return [
    ...selected.toSpliced(
      selected.findIndex((other) => other !== id),
      1,
    ),
    id,
  ];
}

/** Damage or lost resources, and no payment: the first click sets the proposal aside. */
export const isSharing = ({ kind, message }: Prompt): boolean =>
  kind === 'pay' && message.key !== 'prompt.pay';

/** The selection after a click on an option. One too many pushes out the oldest. */
export function toggle(prompt: Prompt, selected: string[], option: PromptOption): string[] {
  if (isSharing(prompt) && selected.join() === prompt.proposal?.join()) return [option.id];
  if (prompt.kind === 'pay') return shiftPayment(prompt, selected, option);
  if (selected.includes(option.id)) return selected.filter((id) => id !== option.id);
  return [...selected, option.id].slice(-prompt.max);
}

/** What the main button would answer, if it can. Cards not yet arranged keep their order. */
export function answerFor(prompt: Prompt, selected: string[]): string[] | undefined {
  if (prompt.kind === 'arrange')
    return [...new Set([...selected, ...prompt.options.map(({ id }) => id)])];
  return selected.length >= prompt.min ? selected : undefined;
}

/** What the selected options add to the forecast. */
export function strengthOf(prompt: Prompt, selected: string[]): number {
  if (prompt.kind !== 'cards') return 0;
  return prompt.options.reduce(
    (sum, { id, value = 0 }) => sum + (selected.includes(id) ? value : 0),
    0,
  );
}
