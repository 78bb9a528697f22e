import type { Session } from '#main/games/session.ts';
import type { Profile } from '#main/profile/profile.ts';

/** Called in the transaction that saves a game, whether or not it has ended. */
export function recordGame(profile: Profile, id: number, session: Session): void {
  void [profile, id, session];
}
