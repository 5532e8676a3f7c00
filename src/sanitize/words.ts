// Tells text that people write, such as words and paths, from generated keys.

const PLACEHOLDER_WORD =
  /^(my|api|access|auth|token|secret|passw(or)?d|key|your|test|example|dummy|placeholder)*(token|secret|passw(or)?d|key|your|test(ing)?|example|dummy|placeholder)s?$/i;

/** Whether a value says what it is, as `your-api-key` and `testToken1` do and `hockey` does not. */
export function describesItself(value: string): boolean {
  return value.split(/[^A-Za-z]+|(?<=[a-z])(?=[A-Z])/).some((word) => PLACEHOLDER_WORD.test(word));
}

function isPronounceable(letters: string): boolean {
  return letters.length <= 4 || (letters.length <= 15 && !/[^aeiouy]{5}/i.test(letters));
}

/** A word or a short number, also in camel case or with a number in it: `getUser`, `neo4j`. */
export function isWord(part: string): boolean {
  if (/^(\d{0,7}|20\d{6}|[a-z\d]{1,4})$/.test(part)) return true;
  const pieces = part.split(/\d{1,4}/);
  return (
    pieces.length <= 2 &&
    pieces.every(
      (piece) =>
        /^([A-Z]*|[A-Z]?[a-z]*|[A-Z]?[a-z]{2,}([A-Z][a-z]{2,})+)$/.test(piece) &&
        piece.split(/(?=[A-Z][a-z])/).every(isPronounceable),
    )
  );
}

/** A name, setting or weak password, such as `eu-west-2`, `api_key` or `hunter2`. */
export function isMadeOfWords(value: string): boolean {
  const parts = value.split(/[-_.,/:@~ ]/);
  // Several numbered groups are a licence key: `ab12-cd34-ef56`.
  const numbered = parts.filter((part) => part.length >= 4 && /\d/.test(part));
  return numbered.length <= 2 && parts.every(isWord);
}

/** A short word or number, or the name of a stage. It is far more often text than a password. */
export function isCommonWord(value: string): boolean {
  return (
    /^([a-z]{0,7}|\d{0,5}|(production|development|database|localhost))$/i.test(value) &&
    isWord(value)
  );
}

export function isPath(value: string): boolean {
  return /^([~.]{0,2}[\\/]|[A-Za-z]:[\\/])/.test(value);
}

/** A path, a file's name, a host or an email address. */
export function isLocation(value: string): boolean {
  return isPath(value) || /^[\w.@/-]+\.[a-z]{1,8}(:\d+)?$/.test(value);
}

export function looksRandom(value: string): boolean {
  if (value.length < 10 || /\s/.test(value) || isLocation(value)) return false;
  // A package or an image.
  if (/^[a-z@][\w./-]*(@|==)[\w.^~-]+$|^[a-z@][a-z\d.-]*\/[a-z\d_./:@-]+$/.test(value))
    return false;
  if (isMadeOfWords(value)) return false;
  return (/\d/.test(value) && /[A-Za-z]/.test(value)) || /^[A-Za-z]{20,}$/.test(value);
}
