/** The entry for a key that came from the server, which may be newer than this client. */
export function lookUp<T>(table: Record<string, T>, key: string | null | undefined): T | undefined {
  return key && Object.hasOwn(table, key) ? table[key] : undefined;
}
