// Which failures the setting `needs` excuses.
import type { Need } from '../model/settings.ts';
import { isUnavailable, type Failure } from '../model/snapshot.ts';

/** Why a server that gave no list is let off, if it is. */
export function excuseFor(needs: Need | undefined, failure: Failure): Need | undefined {
  const applies = needs === 'login' ? failure.credentialSent === false : isUnavailable(failure);
  return applies ? needs : undefined;
}
