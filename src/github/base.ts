import type { BaseBranch } from '../project/base/read.ts';
import { isOutside, relativeTo } from '../support/files.ts';
import { repositoryRoot, serverUrlOf } from './checkout.ts';
import type { Inputs } from './inputs.ts';
import type { Job } from './job.ts';
import { explain } from './trouble.ts';

const hostOf = (url = ''): string | undefined =>
  URL.canParse(url) ? new URL(url).hostname : undefined;

/** The job's token, if git would send it to the server that the job belongs to. */
export function tokenFor(origin: string, { token, settings }: Inputs): string | undefined {
  const { env } = settings.io;
  const ownHosts = [serverUrlOf(env), env.GITHUB_API_URL].map(hostOf);
  return /^https?:/.test(origin) && ownHosts.includes(hostOf(origin)) ? token : undefined;
}

/** The base branch through the API, so that a shallow checkout will do, or one with no git. */
export function baseBranchOf({ inputs, event, api }: Job): BaseBranch | undefined {
  if (!event.isChange && !event.secretsWithheld) return;
  const top = repositoryRoot(inputs.settings);
  let knownRef: string | undefined;
  const ref = (): string | undefined => (knownRef ??= event.baseRef());
  const fetchText = async (file: string): Promise<string | undefined> => {
    if (isOutside(file)) return;
    const [{ readAt }, connected] = await Promise.all([import('./contents.ts'), api()]);
    const commit = ref();
    if (commit === undefined) throw new Error('the event names no base');
    return readAt(connected, file, commit);
  };
  const texts = new Map<string, Promise<string | undefined>>();
  return {
    top,
    ref,
    secretsWithheld: event.secretsWithheld,
    read(location) {
      const text = texts.get(location) ?? fetchText(relativeTo(top, location));
      texts.set(location, text);
      return text;
    },
    tokenFor: (origin) => tokenFor(origin, inputs),
    explain: (error) => explain(error, 'contents: read', inputs.token),
  };
}
