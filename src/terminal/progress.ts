import type { Progress } from '../collect/live/discover.ts';
import type { Env, Io, Output } from '../model/io.ts';
import { shorten, visible } from '../support/text.ts';

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;

export function wantsColour(stream: Output, env: Env): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : stream.isTTY === true && TERM !== 'dumb';
}

/** A live line for each server that is still starting. Only a terminal gets one. */
export function liveProgress({ stderr: stream, env }: Io): Progress | undefined {
  if (!stream.isTTY || env.TERM === 'dumb') return;
  const waiting: string[] = [];
  const began = Date.now();
  let drawn = 0;
  let frame = 0;
  let timer: NodeJS.Timeout | undefined;
  const draw = (): void => {
    // A line that wrapped or scrolled away could not be taken back.
    const width = (stream.columns || 80) - 1;
    const height = Math.max(2, (stream.rows || 24) - 2);
    const seconds = Math.floor((Date.now() - began) / 1000);
    const lines = waiting
      .slice(0, height - 1)
      .map(
        (name) =>
          `${FRAMES[frame % FRAMES.length]} Listing ${shorten(visible(name), Math.max(8, width / 2 - 10))} (${seconds} s)`,
      );
    if (waiting.length > lines.length) lines.push(`  and ${waiting.length - lines.length} more`);
    stream.write(
      `${drawn > 0 ? `\x1b[${drawn}A\x1b[J` : ''}${lines.map((line) => `${line}\n`).join('')}`,
    );
    drawn = lines.length;
  };
  return {
    started(server) {
      waiting.push(server);
      timer ??= setInterval(() => {
        frame++;
        draw();
      }, FRAME_MS).unref();
    },
    finished(server) {
      waiting.splice(waiting.indexOf(server), 1);
      if (waiting.length === 0) clearInterval(timer);
      draw();
    },
  };
}
