import type { JsonObject } from '../support/json.ts';
import { claudeCode } from './claude-code.ts';
import { codex } from './codex.ts';
import { copilotCli } from './copilot-cli.ts';
import { cursor } from './cursor.ts';
import { geminiCli } from './gemini-cli.ts';
import { gptme } from './gptme.ts';
import { junie } from './junie.ts';
import { kilo } from './kilo.ts';
import { kiro } from './kiro.ts';
import { anthropicApi, geminiApi, openaiApi } from './model-apis.ts';
import { OTHER_NOTATION } from './notation.ts';
import { opencode } from './opencode.ts';
import type { ClientProfile, Notation } from './profile.ts';
import { roo } from './roo.ts';
import { spec } from './spec.ts';
import { visualStudio } from './visual-studio.ts';
import { vscode } from './vscode.ts';
import { zed } from './zed.ts';

export const PROFILES: ClientProfile[] = [
  claudeCode,
  codex,
  geminiCli,
  opencode,
  copilotCli,
  vscode,
  cursor,
  roo,
  kiro,
  zed,
  gptme,
  junie,
  kilo,
  visualStudio,
  anthropicApi,
  openaiApi,
  geminiApi,
  spec,
];

/** The client in whose spelling a bare list of names is, unless another is given. */
export const DEFAULT_CLIENT = claudeCode;

/** The clients whose rules were seen in real runs. */
export const OBSERVED = PROFILES.filter(({ seenOn }) => seenOn);

/** An id from a later release, as an inventory may hold, gets the specification's rules. */
export function profileOf(id: string): ClientProfile {
  return PROFILES.find((profile) => profile.id === id) ?? spec;
}

/** A client's title for the middle of a sentence. */
export function titleOf(id: string): string {
  return profileOf(id).title.replace(/^A /, 'a ');
}

/** A client whose capabilities are unknown is taken to declare what the default one does. */
export function capabilitiesOf(id: string): JsonObject {
  return profileOf(id).capabilities ?? DEFAULT_CLIENT.capabilities ?? {};
}

/** The capabilities for which a server may offer other tools. */
const FEATURES = ['roots', 'elicitation', 'sampling'];

export function featuresOf(capabilities: JsonObject): string {
  return FEATURES.filter((feature) => capabilities[feature]).join();
}

/** Whether a server is taken to offer these two clients the same. */
export function declareAlike(a: string, b: string): boolean {
  return featuresOf(capabilitiesOf(a)) === featuresOf(capabilitiesOf(b));
}

/** A model's API and the specification have no config. They judge what the configured clients get. */
export function connectsToServers(id: string): boolean {
  const { files, shares } = profileOf(id);
  return files.length > 0 || shares !== undefined;
}

/** Whether the list that a server gave to these others shows what it offers a client. */
export function isCoveredBy(client: string, others: string[]): boolean {
  const listsResources = (id: string): boolean => profileOf(id).listsResources === true;
  return (
    !connectsToServers(client) ||
    (others.some((id) => declareAlike(id, client)) &&
      (!listsResources(client) || others.some(listsResources)))
  );
}

/** The id of the notation in which a client's flags name tools. It can stand for a client's id. */
export function flagNotationOf(client: string): string {
  return profileOf(client).otherNotation ? client + OTHER_NOTATION : client;
}

export function notationOf(id: string): Notation {
  const client = id.replace(OTHER_NOTATION, '');
  const { spell, notation, otherNotation } = profileOf(client);
  return { client, spell, ...(client === id ? notation : otherNotation) };
}
