/** A map whose keys match in any Unicode form, since a file may spell `é` as one character or two. */
export class NameMap<T> extends Map<string, T> {
  override set(name: string, value: T): this {
    return super.set(name.normalize(), value);
  }

  override get(name: string): T | undefined {
    return super.get(name.normalize());
  }

  override has(name: string): boolean {
    return super.has(name.normalize());
  }
}
