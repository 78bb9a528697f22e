import type { Campaign, Entry } from '#shared/campaign/campaign.ts';
import { foldCampaign, type Verdict } from '#shared/campaign/fold.ts';
import type { CampaignState } from '#shared/campaign/state.ts';
import { call } from '../app/api.ts';

/** An entry in its form, and its place in the log: with neither id, at the end. */
export interface Editing<Kind extends Entry = Entry> {
  entry: Kind;
  corrects?: number;
  before?: number;
}

export interface EntryFormProps<Kind extends Entry> {
  campaign: Campaign;
  editing: Editing<Kind>;
  onsaved: () => Promise<void>;
  onclose: () => void;
}

/** Where the campaign stood when the entry with that id was made, or stands now. */
export function stateBefore(campaign: Campaign, entryId: number | undefined): CampaignState {
  const at = campaign.entries.findIndex(({ id }) => id === entryId);
  const entries = at < 0 ? campaign.entries : campaign.entries.slice(0, at);
  return foldCampaign({ ...campaign, entries }).state;
}

export async function saveEntry(
  { id }: Campaign,
  { entry: written, corrects, before }: Editing,
  { overridden }: Verdict,
): Promise<void> {
  // An override that is not needed would hide what a later correction makes illegal.
  const entry = { ...written, houseRules: overridden.length > 0 || undefined };
  if (corrects) await call('campaigns.correct', { id, entryId: corrects, entry });
  else await call('campaigns.record', { id, entry, before });
}
