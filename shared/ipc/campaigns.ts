import { z } from 'zod';
import {
  campaignSetupSchema,
  entrySchema,
  type Campaign,
  type CampaignSummary,
} from '#shared/campaign/campaign.ts';
import type { Legacy } from '#shared/campaign/legacy.ts';
import { TEMPLATE_KEYS } from '#shared/campaign/templates.ts';
import type { Card } from '#shared/cards/card.ts';
import { call, id } from './call.ts';

export const campaignsCalls = {
  /** The most recently changed first. */
  'campaigns.list': call(z.strictObject({ deleted: z.boolean(), limit: z.int().min(1) })).returns<{
    campaigns: CampaignSummary[];
    kept: number;
    deleted: number;
  }>(),
  /** The unfinished campaign that was last changed. */
  'campaigns.running': call(z.undefined()).returns<CampaignSummary | undefined>(),
  'campaigns.legacies': call(z.undefined()).returns<Legacy[]>(),
  'campaigns.open': call(z.strictObject({ id })).returns<Campaign>(),
  /** Returns the new campaign's id. */
  'campaigns.add': call(campaignSetupSchema).returns<number>(),
  'campaigns.correctSetup': call(z.strictObject({ id, setup: campaignSetupSchema })).returns(),
  'campaigns.delete': call(z.strictObject({ id })).returns(),
  'campaigns.restore': call(z.strictObject({ id })).returns(),
  /** At the end, or before another entry. Returns the new entry's id. */
  'campaigns.record': call(
    z.strictObject({ id, entry: entrySchema, before: id.optional() }),
  ).returns<number>(),
  'campaigns.correct': call(z.strictObject({ id, entryId: id, entry: entrySchema })).returns(),
  'campaigns.removeEntry': call(z.strictObject({ id, entryId: id })).returns(),
  /** Undoes a removal, even of an entry that breaks a rule. */
  'campaigns.restoreEntry': call(
    z.strictObject({ id, entry: entrySchema, before: id.optional() }),
  ).returns(),
  /** A template's boons, burdens, treasures and campaign cards, as far as they are known. */
  'campaigns.cards': call(z.enum(TEMPLATE_KEYS)).returns<Card[]>(),
};
