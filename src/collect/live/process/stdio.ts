import { existsSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import type { Transport as SdkTransport } from '@modelcontextprotocol/client';
import type { StdioLaunch } from '../../../model/server.ts';
import { relativeTo } from '../../../support/files.ts';
import { code } from '../../../support/text.ts';
import { ServerFailure, type ConnectionContext, type ServerTransport } from '../transport.ts';
import { childEnvironment } from './environment.ts';
import { parseLine } from './framing.ts';
import { unfinishedNpxFolder } from './npx-cache.ts';
import { OutputTail } from './output-tail.ts';
import { ProcessTree } from './tree.ts';

const INSTALLED_BY = new Map([
  ['uvx', 'astral-sh/setup-uv'],
  ['uv', 'astral-sh/setup-uv'],
  ['bunx', 'oven-sh/setup-bun'],
  ['bun', 'oven-sh/setup-bun'],
  ['deno', 'denoland/setup-deno'],
  ['pnpm', 'pnpm/action-setup'],
]);

function spawnFailure(
  error: unknown,
  { command, cwd }: StdioLaunch,
  context: ConnectionContext,
): ServerFailure {
  const reason = (error as NodeJS.ErrnoException).code;
  const program = context.quote(command);
  const notFound = (message: string): ServerFailure => new ServerFailure('not-found', message);
  if (!existsSync(cwd))
    return notFound(
      `Its working directory ${context.quote(relativeTo(context.root, cwd))} does not exist.`,
    );
  if (reason === 'EACCES') return notFound(`${program} is not executable.`);
  if (reason !== 'ENOENT')
    return notFound(`${program} could not be started: ${code(reason ?? 'error')}.`);
  if (/^[\w.-]+\s/.test(command)) {
    return notFound(
      `There is no program ${program}. Give the program alone, and its arguments in ${code('args')} or as further words.`,
    );
  }
  if (/[\\/]/.test(command))
    return notFound(`${program} does not exist. Build or install it in an earlier step.`);
  const action = INSTALLED_BY.get(command);
  const how = action ? `, such as ${code(action)}` : '';
  return new ServerFailure(
    'not-found',
    `${program} is not installed on this runner or machine. Install it in an earlier step${how}.`,
    // An unset variable stays in the command as it was written.
    { unrelatedToVariables: !command.includes('${') },
  );
}

/** A server as a child process. It starts at once, so that it boots while the SDK loads. */
export class StdioTransport implements ServerTransport {
  readonly kind = 'stdio';
  readonly authenticated = false;
  readonly unfinishedInstall: () => string | undefined;
  readonly #context: ConnectionContext;
  readonly #tree: ProcessTree | undefined;
  #sdkTransport: SdkTransport | undefined;
  readonly #decoder = new StringDecoder();
  #partialLine = '';
  readonly #output = new OutputTail();
  #hasReplied = false;
  #firstList: 'asked' | 'answered' | undefined;

  constructor(launch: StdioLaunch, context: ConnectionContext) {
    this.#context = context;
    const env = childEnvironment(context.root, launch.env);
    context.log?.(`starting ${[launch.command, ...launch.args].join(' ')} in ${launch.cwd}`);
    context.log?.(`variables: ${Object.keys(env).join(' ')}`);
    const wasUnfinished = unfinishedNpxFolder(launch);
    this.unfinishedInstall = () => wasUnfinished && unfinishedNpxFolder(launch);
    try {
      this.#tree = new ProcessTree(launch.command, launch.args, { cwd: launch.cwd, env });
    } catch (error) {
      context.fail(spawnFailure(error, launch, context));
      return;
    }
    const { child } = this.#tree;
    child.on('error', (error) => context.fail(spawnFailure(error, launch, context)));
    if (child.pid === undefined) return;
    // A write to a server that has ended fails, and its exit tells why.
    child.stdin.on('error', () => {});
    child.stdout.on('data', (chunk: Buffer) => this.#receive(chunk));
    child.stderr.setEncoding('utf8').on('data', (chunk: string) => this.#output.add(chunk));
    this.#tree.onOwnExit((how) => {
      this.#output.add(this.#partialLine);
      context.fail(new ServerFailure('exited', how));
    });
  }

  open(): Promise<SdkTransport> {
    const transport: SdkTransport = {
      start: () => Promise.resolve(),
      send: async (message) => {
        if ('method' in message && message.method === 'tools/list') this.#firstList ??= 'asked';
        this.#tree?.child.stdin.write(`${JSON.stringify(message)}\n`);
      },
      close: async () => transport.onclose?.(),
    };
    return Promise.resolve((this.#sdkTransport = transport));
  }

  output(): string {
    return this.#output.text();
  }

  async close(): Promise<void> {
    await Promise.all([this.#tree?.stop(), this.#sdkTransport?.close()]);
  }

  #receive(bytes: Buffer): void {
    const context = this.#context;
    if (context.signal.aborted) return;
    const excess = context.limiter.count(bytes);
    if (excess) {
      this.#partialLine = '';
      return context.fail(excess);
    }
    const chunk = this.#decoder.write(bytes);
    const end = chunk.lastIndexOf('\n');
    if (end < 0) return void (this.#partialLine += chunk);
    const text = this.#partialLine + chunk.slice(0, end);
    this.#partialLine = chunk.slice(end + 1);
    context.limiter.endMessage();
    for (const line of text.includes('{') ? text.split('\n') : [text]) this.#deliver(line);
  }

  #deliver(line: string): void {
    const { messages, noise, repaired, wireDefects } = parseLine(line);
    if (noise !== undefined) {
      this.#output.add(`${noise}\n`);
      this.#context.defect(
        'stdout',
        'It prints text on stdout, which is for protocol messages alone. Logs belong on stderr.',
      );
    }
    if (this.#firstList === 'asked' && messages.length === 0)
      this.#context.wireDefect('log-while-listing');
    if (repaired)
      this.#context.defect(
        'envelope',
        'Its messages are not strict JSON-RPC 2.0, and strict clients drop them.',
      );
    if (wireDefects) {
      for (const wireDefect of wireDefects) this.#context.wireDefect(wireDefect);
      if (noise?.trim())
        this.#context.wireDefect(
          this.#hasReplied ? 'text-before-later-reply' : 'text-before-first-reply',
        );
      this.#hasReplied = true;
      this.#firstList &&= 'answered';
    }
    for (const message of messages) this.#sdkTransport?.onmessage?.(message);
  }
}
