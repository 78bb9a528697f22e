import { z } from 'zod';
import { DEFAULT_POLICY, policySchema, type Policy } from '#shared/game/policy.ts';
import { WINDOWS, type Phase, type WindowId } from '#shared/game/round.ts';
import { LANGUAGES } from '#shared/messages/language.ts';
import { recall, remember } from '../app/window-db.ts';

const KEY = 'table.stops.1';
const localized = z.record(z.enum(LANGUAGES), z.string());
const abilitySchema = z.object({ id: z.string(), card: localized, label: localized });
const savedSchema = z.object({
  policy: policySchema,
  /** The abilities in the policy, in words, so that they can be listed outside their game. */
  abilities: z.array(abilitySchema),
});

export type NamedAbility = z.infer<typeof abilitySchema>;
/** `undefined` is the default: stop when it suits, or ask. */
export type Rule = 'always' | 'never' | undefined;

const DEFAULTS = { policy: DEFAULT_POLICY, abilities: [] };
let saved = $state.raw<z.infer<typeof savedSchema>>(DEFAULTS);

/** Settles once the remembered stops have been read. */
export const stopsLoaded: Promise<void> = recall(KEY).then((value) => {
  saved = savedSchema.safeParse(value).data ?? DEFAULTS;
});

function save(changes: Partial<Policy>, abilities = saved.abilities): void {
  saved = { policy: { ...saved.policy, ...changes }, abilities };
  remember(KEY, saved);
}

function withRule(rules: Policy['abilities'], key: string, rule: Rule): Policy['abilities'] {
  const others = Object.fromEntries(Object.entries(rules).filter(([other]) => other !== key));
  return rule ? { ...others, [key]: rule } : others;
}

export function policy(): Policy {
  return saved.policy;
}

export function ruledAbilities(): NamedAbility[] {
  return saved.abilities;
}

export function setStop(window: WindowId, rule: Rule): void {
  save({ stops: withRule(saved.policy.stops, window, rule) });
}

export function setAbility(ability: NamedAbility, rule: Rule): void {
  const others = saved.abilities.filter(({ id }) => id !== ability.id);
  save(
    { abilities: withRule(saved.policy.abilities, ability.id, rule) },
    rule ? [...others, ability] : others,
  );
}

export function toggleFullControl(): void {
  save({ fullControl: !saved.policy.fullControl });
}

export function resetStops(): void {
  save(DEFAULT_POLICY, []);
}

export function windowsOf(phase: Phase): WindowId[] {
  return (Object.keys(WINDOWS) as WindowId[]).filter((window) => WINDOWS[window] === phase);
}
