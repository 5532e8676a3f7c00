// Runs the `start` command of a server that has a URL.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ShellLaunch } from '../../../model/server.ts';
import { unlessAborted } from '../../../support/async.ts';
import { sameJson } from '../../../support/json.ts';
import { isListening } from '../../../support/ports.ts';
import { code } from '../../../support/text.ts';
import { ServerFailure, type ConnectionContext } from '../transport.ts';
import { childEnvironment } from './environment.ts';
import { OutputTail } from './output-tail.ts';
import { ProcessTree } from './tree.ts';

const POLL_MS = 50;

/** One run of a command. Entries with the same command and port share it. */
interface SharedRun {
  launch: ShellLaunch;
  users: Set<ConnectionContext>;
  output: OutputTail;
  tree?: ProcessTree;
  isEnding?: boolean;
  /** Emits `free` once its processes have ended. */
  events: EventTarget;
}

const runsByPort = new Map<number, SharedRun>();

export class StartCommand {
  /** What it waits for, as the end of a sentence. Undefined once the server listens. */
  stage: string | undefined;
  readonly #launch: ShellLaunch;
  readonly #context: ConnectionContext;
  readonly #host: string;
  readonly #port: number;
  readonly #address: string;
  #run: SharedRun | undefined;

  constructor(launch: ShellLaunch, url: URL, context: ConnectionContext) {
    this.#launch = launch;
    this.#context = context;
    // An IPv6 address has brackets only in a URL.
    this.#host = url.hostname.replace(/^\[|\]$/g, '');
    this.#port = Number(url.port || (url.protocol === 'https:' ? 443 : 80));
    this.#address = context.quote(url.host);
  }

  /** Runs or joins the command, and resolves once the URL's port accepts connections. */
  async start(): Promise<void> {
    const { signal } = this.#context;
    // Different commands take turns at a port, or one could be judged in place of the other.
    this.stage = `while another server's ${code('start')} held ${this.#address}`;
    let run = runsByPort.get(this.#port);
    while (run && (run.isEnding || !sameJson(run.launch, this.#launch))) {
      await unlessAborted(once(run.events, 'free'), signal);
      run = runsByPort.get(this.#port);
    }
    signal.throwIfAborted();
    this.stage = `before its ${code('start')} command listened at ${this.#address}`;
    this.#run = run ?? {
      launch: this.#launch,
      users: new Set(),
      output: new OutputTail(),
      events: new EventTarget(),
    };
    runsByPort.set(this.#port, this.#run);
    this.#run.users.add(this.#context);
    if (!run) await this.#spawn(this.#run);
    while (!this.#run.tree || !(await isListening(this.#port, this.#host)))
      await sleep(POLL_MS, undefined, { signal });
    this.stage = undefined;
  }

  output(): string {
    return this.#run?.output.text() ?? '';
  }

  /** The last user of a run stops it. */
  async stop(): Promise<void> {
    const run = this.#run;
    if (!run?.users.delete(this.#context) || run.users.size > 0) return;
    run.isEnding = true;
    await run.tree?.stop();
    runsByPort.delete(this.#port);
    run.events.dispatchEvent(new Event('free'));
  }

  async #spawn(run: SharedRun): Promise<void> {
    const fail = (...reason: ConstructorParameters<typeof ServerFailure>): void => {
      run.isEnding = true;
      for (const user of run.users) user.fail(new ServerFailure(...reason));
    };
    if (await isListening(this.#port, this.#host)) {
      return fail(
        'unreachable',
        `Something already listens at ${this.#address}, and may be another server or an old build, so ${code('start')} was not run. Stop that, or use another port.`,
        { unrelatedToVariables: true },
      );
    }
    if (run.isEnding) return;
    const { command, cwd } = this.#launch;
    const env = childEnvironment(this.#context, this.#launch.env);
    this.#context.log?.(`starting ${command} in ${cwd}`);
    this.#context.log?.(`variables: ${Object.keys(env).join(' ')}`);
    run.tree = new ProcessTree(command, [], { cwd, env, shell: true });
    const { child } = run.tree;
    child.on('error', (error) =>
      fail('not-found', `Its ${code('start')} could not be run: ${code(error.message)}.`),
    );
    if (child.pid === undefined) return;
    run.output.follow(child);
    run.tree.onOwnExit((how) => fail('exited', how, { isBroken: true }));
  }
}
