import { escapeRegExp } from '../support/text.ts';
import { isPlainWord, type Secret } from './secrets.ts';

const MASK = '***';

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

function formsOf(value: string): string[] {
  const encoded = encodeURIComponent(Buffer.from(value).toString());
  return [
    value,
    JSON.stringify(value).slice(1, -1),
    encoded,
    encoded.replace(/%[\dA-F]{2}/g, (escape) => escape.toLowerCase()),
    encodeURI(Buffer.from(value).toString()),
    new URLSearchParams({ value }).toString().slice('value='.length),
    ...base64Forms(value),
  ];
}

/** Hides secrets, in plain, URL-encoded and base64 form, in the text that comes from servers. */
export class Redactor {
  readonly #secrets = new Map<string, Secret & { forms: string[] }>();

  add(secrets: Iterable<Secret>): void {
    for (const secret of secrets) {
      if (secret.value === '' || this.#secrets.get(secret.value)?.named) continue;
      this.#secrets.set(secret.value, { ...secret, forms: [...new Set(formsOf(secret.value))] });
    }
  }

  /** A function that hides, in any text, those of the secrets in `sample` that `chosen` picks. */
  maskFor(
    sample: string,
    chosen: (secret: Secret) => boolean = () => true,
  ): ((text: string) => string) | undefined {
    // The sample may be JSON, in which quotes and backslashes are escaped.
    const occurs = (form: string): boolean =>
      sample.includes(form) ||
      (/["\\\p{Cc}]/u.test(form) && sample.includes(JSON.stringify(form).slice(1, -1)));
    const present = [...this.#secrets.values()]
      .flatMap((secret) => {
        const forms = secret.forms.filter(occurs);
        return forms.length > 0 && chosen(secret) ? forms : [];
      })
      .sort((a, b) => b.length - a.length);
    if (present.length === 0) return;
    return (text) =>
      present.reduce(
        (rest, form) =>
          rest.replaceAll(
            isPlainWord(form)
              ? new RegExp(`(?<![A-Za-z\\d])${escapeRegExp(form)}(?![A-Za-z\\d])`, 'g')
              : form,
            MASK,
          ),
        text,
      );
  }

  redact(text: string): string {
    return this.maskFor(text)?.(text) ?? text;
  }
}
