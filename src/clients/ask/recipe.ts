// What it takes to make a client show its tools, with no model behind it.
import type { Env } from '../../model/io.ts';
import type { Server } from '../../model/server.ts';
import type { Loss } from '../../model/snapshot.ts';
import type { Document } from '../../support/document.ts';
import { InputError } from '../../support/errors.ts';
import { entriesOf, type JsonObject } from '../../support/json.ts';
import type { Place } from '../../support/text.ts';
import type { Sources } from '../profile.ts';

export const PROMPT = 'hi';
export const DUMMY_KEY = 'dummy-key';

/** The variables that choose a model's provider, address or credential. */
export const MODEL_VARIABLE = new RegExp(
  `^(${[
    'ANTHROPIC|CLAUDE(?!_CODE_MCP_)|OPENAI|CODEX|GEMINI(?!_CLI_TRUST_WORKSPACE)|CODE_ASSIST',
    'GOOGLE_(API|GEMINI|GENAI|GENERATIVE|VERTEX|APPLICATION|CLOUD_ACCESS)|VERTEX|AWS_BEARER',
    'AZURE_(OPENAI|AI|API)|OPENROUTER|AI_GATEWAY|LITELLM|LLM|GROQ|MISTRAL|COHERE|DEEPSEEK|XAI',
  ].join('|')})(_|$)|^CLAUDECODE$`,
  'i',
);

/** What a recipe may look at. Nothing has been started yet. */
export interface AskContext extends Pick<Sources, 'find' | 'readFrontMatter'> {
  /** What the user wrote after the client's name. */
  args: string[];
  /** The stand-in's address. */
  url: string;
  /** The folder that the client starts in, and then each one above it. */
  folders: [string, ...string[]];
  env: Env;
  /** JSON or TOML, by a path from that folder or from `~/`. Undefined if it is absent or broken. */
  read: (file: string) => Document | undefined;
  /** A file's text, or an empty one. */
  text: (file: string) => string;
}

/** The `tools:` of the agent that a client runs as. */
export interface AgentFilter {
  name: string;
  place?: Place;
  /** The command chose it, and not the project's settings. */
  isNamed: boolean;
  leavesOut: (server: string, tool: string) => boolean;
}

export interface AskPlan {
  args: string[];
  env: Record<string, string>;
  /** The files of its scratch home. */
  home: Record<string, string>;
  agent?: AgentFilter;
  /** A sentence on why it may pass over a server, or this tool of it. It is used only once that has been seen. */
  explain?: (server: Server, tool?: string) => string | false | undefined;
  /** Why it would refuse the call of a tool that the user meant to allow. */
  refusesCall?: (server: string, tool: string) => Pick<Loss, 'reason' | 'place'> | undefined;
}

export interface Recipe {
  client: string;
  /** Throws where a setting or an argument could lead the client past the stand-in. */
  plan: (context: AskContext) => AskPlan;
  /** Matches the line that it prints on its way out, if it will not work with this project. */
  refusal: RegExp;
  /** Matches a line of its output that lists its tools, so that it need make no request. */
  report?: RegExp;
}

export function unsafe(reason: string): InputError {
  return new InputError(`Nothing was started: ${reason}`);
}

/** The files of a folder of the user's, by their paths in the scratch home's `to`. */
export function copiesOf(
  { find, text }: AskContext,
  { from, to, glob }: { from: string; to: string; glob: string },
): AskPlan['home'] {
  const files = find(`${from}/${glob}`, /\S/);
  return Object.fromEntries(files.map((file) => [to + file.slice(from.length), text(file)]));
}

export function pick(value: unknown, keys: string[]): JsonObject {
  return Object.fromEntries(entriesOf(value).filter(([key]) => keys.includes(key)));
}
