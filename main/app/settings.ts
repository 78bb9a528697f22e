import { readSettings, writeSettings } from '#db/settings.ts';
import type { Profile } from '#main/profile/profile.ts';
import type { Settings } from '#shared/settings.ts';

/** The stored settings, and the parts of the app that follow them: the window, its menus, its page. */
export class LiveSettings {
  readonly #profile: Profile;
  readonly #followers: ((settings: Settings) => void)[] = [];

  constructor(profile: Profile) {
    this.#profile = profile;
  }

  read(): Settings {
    return readSettings(this.#profile.db);
  }

  /** With no changes, it applies what is stored, as after a restore. */
  change(changes: Partial<Settings> = {}): Settings {
    writeSettings(this.#profile.db, changes);
    const settings = this.read();
    for (const follower of this.#followers) follower(settings);
    return settings;
  }

  /** Calls `follower` now and after every change. */
  follow(follower: (settings: Settings) => void): void {
    this.#followers.push(follower);
    follower(this.read());
  }
}
