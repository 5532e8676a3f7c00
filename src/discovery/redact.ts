import { escapeRegExp } from '../support/text.ts';
import { isPlainWord, type Secret } from './secrets.ts';

const MASK = '***';
// A longer value, such as a private key, is also known line by line.
const LONGEST_PATTERN = 2000;

interface Known extends Secret {
  /** Texts that stand for it as they are. */
  literals: string[];
  /** Finds it however its characters are escaped, wherever `anchor` occurs. */
  spelled?: { anchor: string; pattern: RegExp };
}

/** Base64 text depends on where the value starts, so each of the three offsets has a form. */
function base64Forms(value: string): string[] {
  const bytes = Buffer.from(value);
  const cores = [0, 1, 2].map((offset) => {
    const text = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64');
    return text.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3));
  });
  return [bytes.toString('base64'), ...cores]
    .filter((form) => form.length >= 8)
    .flatMap((form) => [
      form,
      form.replaceAll('+', '-').replaceAll('/', '_'),
      encodeURIComponent(form),
    ]);
}

/** Each language's URL and JSON encoders escape another set of characters. */
function anySpelling(character: string): string {
  if (/[A-Za-z\d]/.test(character)) return character;
  const anyCase = (hex: string): string =>
    hex.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
  const percent = anyCase(Buffer.from(character).toString('hex')).replace(/(\[..\]|\d){2}/g, '%$&');
  const unicode = character.replace(
    /[^]/g,
    (unit) => `\\\\u${anyCase(unit.charCodeAt(0).toString(16).padStart(4, '0'))}`,
  );
  const literals = new Set([
    JSON.stringify(character).slice(1, -1),
    character === '/' ? '\\/' : character === ' ' ? '+' : character,
    character,
  ]);
  return `(?:${[percent, unicode, ...[...literals].map(escapeRegExp)].join('|')})`;
}

function knownAs(secret: Secret): Known {
  const { value } = secret;
  if (value.length > LONGEST_PATTERN)
    return {
      ...secret,
      literals: [value, JSON.stringify(value).slice(1, -1), ...base64Forms(value)],
    };
  const source = Array.from(value, anySpelling).join('');
  const [anchor = ''] = value.split(/[^A-Za-z\d]+/).sort((a, b) => b.length - a.length);
  const pattern = new RegExp(
    isPlainWord(value) ? `(?<![A-Za-z\\d])${source}(?![A-Za-z\\d])` : source,
    'g',
  );
  return { ...secret, literals: base64Forms(value), spelled: { anchor, pattern } };
}

/** Hides secrets, in plain, escaped and base64 form, in the text that comes from servers. */
export class Redactor {
  readonly #secrets = new Map<string, Known>();

  add(secrets: Iterable<Secret>): void {
    for (const secret of secrets) {
      if (secret.value !== '' && !this.#secrets.get(secret.value)?.named)
        this.#secrets.set(secret.value, knownAs(secret));
    }
  }

  /**
   * A function that hides, in any text, those secrets that `chosen` picks. Undefined where none of
   * them can be in `sample`, which is the usual case and spares a pass over every string.
   */
  maskFor(
    sample: string,
    chosen: (secret: Secret) => boolean = () => true,
  ): ((text: string) => string) | undefined {
    const forms = [...this.#secrets.values()]
      .sort((a, b) => b.value.length - a.value.length)
      .flatMap((known) => {
        const { literals, spelled } = known;
        const present = [
          ...(spelled && sample.includes(spelled.anchor) ? [spelled.pattern] : []),
          ...literals.filter((form) => sample.includes(form)),
        ];
        return present.length > 0 && chosen(known) ? present : [];
      });
    return forms.length === 0
      ? undefined
      : (text) => forms.reduce<string>((rest, form) => rest.replaceAll(form, MASK), text);
  }

  redact(text: string): string {
    return this.maskFor(text)?.(text) ?? text;
  }
}
