import type { Profile } from './profile.ts';

export interface Succession {
  /** `unsure` names a candidate that is too weak to call the successor. */
  kind: 'renamed' | 'merged' | 'unsure';
  to: string;
  /** A few lower-case words. */
  evidence: string;
}

/** A lost tool and what seems to do its job now. */
export interface Claim extends Omit<Succession, 'to'> {
  old: Profile;
  heir: Profile;
}
