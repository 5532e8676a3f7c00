/** The lines of a server's output that tell why it failed. */
export interface Cause {
  /** One line, or two where an error names the error that led to it. */
  lines: string[];
  /** Whether they report an error, and are not merely the last thing that it printed. */
  isError: boolean;
}

// An error that was followed by more lines than this is not what ended the server.
const MAX_LINES_BACK = 60;
const CONTINUATION_LINES = 4;

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'));
}

// What `rich` and Python's exception groups draw around their text.
const BORDER = /^[\s│┃║|]+|[\s│┃║|]+$/g;
// `rich` leaves the space at the end of a line that it wraps.
const WRAP = /(?<=^\S.{58,}\S) \n(?=[a-z])/gm;
// Rust gives the causes of an error below a heading, numbered if there are several, the root last.
const RUST_CAUSES = /^ *Caused by:\n(?: +\d+: .*\n(?= +\d+: ))* +(?:\d+: )?/gm;
const RUST_BACKTRACE = /^([Ss]tack backtrace|Location):(\n .*)+/gm;
// Source code is printed above a line of carets, and indented below a Python frame or warning.
const CARETS = /^[~^]+$/;
const BEFORE_SOURCE = /^File ".*", line \d|:\d+: \w*Warning: /;

// An exception's class can have any name, so its place tells: it ends a traceback of Python, whose
// frames `rich` puts in a box, and it heads a stack of Node or Java.
const NAMED = /^[\w.$<>]*[A-Z][\w$]*( \[\w+\])?(: |:?$)/;
const END_OF_TRACEBACK = /^File ".*", line \d|^╰─+╯$|^\[Previous line repeated/;
const STACK_FRAME = /^at .*(:\d+|[)>])[,{ ]*$/;

/** Lines that never give a cause. */
const NOISE = anyOf(
  // Stack frames of Node, Java, Python, `rich` and Go
  STACK_FRAME,
  /^\[Previous line repeated|^\.\.\. ?<?\d+ |^File ".*", line \d|Traceback \(most recent/,
  /^(❱ *)?\d+ (│|$)|^❱|:\d+ in \S+$|^[╭╰┌└]─[^▶]|^goroutine \d|\.go:\d+( \+0x\w+)?$/,
  // The fields of an object that Node prints, where they have no text
  /^\w+: (undefined|null|true|false|\[\w+\]|-?\d+),?$/,
  // What runtimes and launchers add to any failure
  /^Node\.js v\d|^\(Use `node |^note: run with|^exit status \d|^(Run|See|Try) '.*--help'/,
  /^npm (error|ERR!)( (code|errno|syscall|path|dest|signal|command|workspace|location) |$)/,
  /^npm (error|ERR!) +(A complete log|Lifecycle script|.*-debug(-\d+)?\.log$)|ELIFECYCLE/,
  /^error:? (Command failed with exit|script ".*" exited)|^make(\[\d+\])?: \*\*\*/,
);

/** Lines that give the cause only if there is nothing else. */
const ASIDE = anyOf(
  /^npm (warn|WARN|notice)|\w+Warning: |^\W*(WARN(ING)?|[Ww]arning|hint|help)\b/,
  /^([Ss]ee|[Ff]or (more|further|details)|[Ll]earn|[Rr]ead (more|the)|[Dd]oc(s|umentation)|[Mm]ore)\b.*https?:\/\/|^\W*https?:\/\/\S+$/,
);

/** `TypeError: …`, `httpx.ConnectTimeout: …`, or a panic of Go or Rust. */
const EXCEPTION = anyOf(
  /^(Uncaught |\[cause\]: |Exception in thread ".*" |Unhandled exception\. |---> |npm error )?[\w.$]*(Error|Exception|ExceptionGroup|Rejection)( \[\w+\])?(:|$)/,
  /^([a-z_]\w*\.)+([A-Z]\w+|\w*error|timeout): |^panic: |^thread '.*panicked at|^Caused by: /,
);
const NPM_ERROR = /^npm (error|ERR!) /;
const ERROR_LOG = anyOf(
  /^\W*([Ee]rror|[Ff]atal|cause|docker)(\[\w+\])?:|^(×|╰─▶) |^(\{.* )?message: ['"]/,
  /\b(ERROR|FATAL|CRITICAL|ERR_\w+)\b|\b([Ff]atal error|\w*Error: )|level"?[=:] ?"?(error|fatal)/,
);
const COMPLAINT =
  /\b(error|fail(ed|ure)|cannot|can't|could not|unable|missing|required|invalid|denied|refused|must|no such|no module|not (found|set))\b/i;
const RETIRED = /deprecated|no longer|has moved|archived/i;

// Python puts a sentence between two chained errors. Others put a prefix on the second.
const CHAINED =
  /^(The above exception was|During handling of the above|\[?cause\]?:|Caused by:|╰─▶|--->)/;
const CONTINUES = /[:[{]$|validation errors? for \w+$/;

interface Line {
  text: string;
  isException: boolean;
}

function indentOf(line: string): number {
  return line.search(/[^\s|]/);
}

/** The lines without their borders, and with source code blanked. */
function withoutSource(output: string[]): string[] {
  const lines = output.map((line) => line.replace(BORDER, ''));
  let frameIndent = Infinity;
  return lines.map((text, index) => {
    const indent = indentOf(output[index] ?? '');
    if (indent > frameIndent) return '';
    frameIndent = BEFORE_SOURCE.test(text) ? indent : Infinity;
    return CARETS.test(lines[index + 1] ?? '') ? '' : text;
  });
}

function meaningfulLines(output: string[]): Line[] {
  const unwrapped = output
    .join('\n')
    .replace(WRAP, ' ')
    .replace(RUST_BACKTRACE, '')
    .replace(RUST_CAUSES, 'Caused by: ');
  const texts = withoutSource(unwrapped.split('\n')).filter(Boolean);
  const hasTraceback = unwrapped.includes('Traceback (most recent');
  return texts.flatMap((text, index) => {
    if (!/\p{L}/u.test(text) || NOISE.test(text)) return [];
    const isBesideFrames =
      (hasTraceback && END_OF_TRACEBACK.test(texts[index - 1] ?? '')) ||
      STACK_FRAME.test(texts[index + 1] ?? '');
    return { text, isException: EXCEPTION.test(text) || (isBesideFrames && NAMED.test(text)) };
  });
}

/** Picks the cause from the lines that a server printed, which mostly end with something else. */
export function findCause(output: string[]): Cause | undefined {
  const all = meaningfulLines(output).slice(-MAX_LINES_BACK);
  const main = all.filter(({ text }) => !ASIDE.test(text));
  const lines = main.length > 0 ? main : all;
  const texts = lines.map(({ text }) => text);
  const last = (pattern: RegExp): number => texts.findLastIndex((text) => pattern.test(text));
  // The best kind of line comes first. npm gives its cause first, and advice after it.
  const errors = [
    lines.findLastIndex(({ isException }) => isException),
    texts.findIndex((text) => NPM_ERROR.test(text)),
    last(ERROR_LOG),
  ];
  const at = [...errors, last(COMPLAINT), last(RETIRED), lines.length - 1].find((i) => i >= 0);
  if (at === undefined) return;

  const count = CONTINUES.test(texts[at] ?? '') ? 1 + CONTINUATION_LINES : 1;
  const found = texts.slice(at, at + count).join(' ');
  const before = lines
    .slice(0, at)
    .findLastIndex(({ text, isException }) => isException || ERROR_LOG.test(text));
  const isChained = texts.slice(before + 1, at + 1).some((text) => CHAINED.test(text));
  const earlier = isChained ? texts[before] : undefined;
  return { lines: earlier ? [earlier, found] : [found], isError: errors.includes(at) };
}
