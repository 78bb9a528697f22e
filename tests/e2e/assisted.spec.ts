import { openProfile } from '#main/profile/profile.ts';
import { withCatalogue } from '#tests/support/pool.ts';
