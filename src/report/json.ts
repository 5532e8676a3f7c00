// What JSON leaves unescaped, but a terminal or a runner's log would act on.
const ACTIVE = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|(?<=##)\[/g;

/** JSON that is safe to print. It parses to the same value. */
export function renderJson(value: unknown, indent = 2): string {
  const text = JSON.stringify(value, null, indent);
  return `${text.replace(ACTIVE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`;
}
