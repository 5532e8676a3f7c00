import { StringDecoder } from 'node:string_decoder';
import type { JSONRPCMessage, Transport as SdkTransport } from '@modelcontextprotocol/client';
import type { StdioLaunch } from '../../../model/server.ts';
import { ServerFailure, type ConnectionContext, type ServerTransport } from '../transport.ts';
import { childEnvironment } from './environment.ts';
import { parseLine } from './framing.ts';
import { unfinishedNpxFolder } from './npx-cache.ts';
import { OutputTail } from './output-tail.ts';
import { spawnFailure } from './spawn-failure.ts';
import { ProcessTree } from './tree.ts';

/** The running program of a stdio server. */
export type ServerProcess = Pick<ProcessTree, 'onOwnExit' | 'stop'> & {
  child: Pick<ProcessTree['child'], 'pid' | 'stdin' | 'stdout' | 'stderr' | 'on'>;
};

/** The launch has the server's whole environment. */
export type StartServer = (launch: StdioLaunch) => ServerProcess;

export const startProcess: StartServer = ({ command, args, cwd, env }) =>
  new ProcessTree(command, args, { cwd, env });

/** A server as a child process. It starts at once, so that it boots while the SDK loads. */
export class StdioTransport implements ServerTransport {
  readonly kind = 'stdio';
  readonly authenticated = false;
  readonly unfinishedInstall: () => string | undefined;
  readonly #context: ConnectionContext;
  readonly #process: ServerProcess | undefined;
  #sdkTransport: SdkTransport | undefined;
  readonly #decoder = new StringDecoder();
  #partialLine = '';
  readonly #output = new OutputTail();
  #hasReplied = false;
  /** The ids of our requests that have no reply yet. */
  readonly #unanswered = new Set<string>();
  #hasNotified = false;
  #firstList: 'asked' | 'answered' | undefined;

  constructor(launch: StdioLaunch, context: ConnectionContext, start = startProcess) {
    this.#context = context;
    const env = childEnvironment(context, launch.env);
    context.log?.(`starting ${[launch.command, ...launch.args].join(' ')} in ${launch.cwd}`);
    context.log?.(`variables: ${Object.keys(env).join(' ')}`);
    const wasUnfinished = unfinishedNpxFolder(launch, context.io.env);
    this.unfinishedInstall = () => wasUnfinished && unfinishedNpxFolder(launch, context.io.env);
    try {
      this.#process = start({ ...launch, env });
    } catch (error) {
      context.fail(spawnFailure(error, { ...launch, env }, context));
      return;
    }
    const { child } = this.#process;
    child.on('error', (error) => context.fail(spawnFailure(error, { ...launch, env }, context)));
    if (child.pid === undefined) return;
    // A write to a server that has ended fails, and its exit tells why.
    child.stdin.on('error', () => {});
    child.stdout.on('data', (chunk: Buffer) => this.#receive(chunk));
    child.stderr.setEncoding('utf8').on('data', (chunk: string) => this.#output.add(chunk));
    this.#process.onOwnExit((how) => {
      this.#output.add(this.#partialLine);
      context.fail(new ServerFailure('exited', how));
    });
  }

  get pid(): number | undefined {
    return this.#process?.child.pid;
  }

  open(): Promise<SdkTransport> {
    const transport: SdkTransport = {
      start: () => Promise.resolve(),
      send: async (message) => {
        if ('method' in message) {
          if ('id' in message) this.#unanswered.add(String(message.id));
          if (message.method === 'notifications/initialized') this.#hasNotified = true;
          if (message.method === 'tools/list') this.#firstList ??= 'asked';
        }
        this.#process?.child.stdin.write(`${JSON.stringify(message)}\n`);
      },
      close: async () => transport.onclose?.(),
    };
    return Promise.resolve((this.#sdkTransport = transport));
  }

  output(): string {
    return this.#output.text();
  }

  async close(): Promise<void> {
    await Promise.all([this.#process?.stop(), this.#sdkTransport?.close()]);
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

  /** Whether a message is a reply to none of our requests. */
  #isStray(message: JSONRPCMessage): boolean {
    return !('method' in message) && !this.#unanswered.delete(String(message.id));
  }

  #deliver(line: string): void {
    const { messages, noise, repaired, wireDefects } = parseLine(line);
    const strays = messages.filter((message) => this.#isStray(message));
    if (strays.length > 0 && this.#hasNotified && this.#firstList !== 'answered') {
      this.#context.defect(
        'notifications',
        'It replies to `notifications/initialized`. A notification must get no reply.',
      );
      this.#context.wireDefect('reply-to-notification');
      if (strays.length === messages.length) return;
    }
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
