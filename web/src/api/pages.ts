export interface Page<Item> {
  items: Item[];
  next?: string | null;
}

/** A whole list, for one that is known to be short. */
export async function everyPage<Item>(
  fetchPage: (paging: { limit: number; cursor?: string }) => Promise<Page<Item>>,
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await fetchPage({ limit: 200, cursor });
    items.push(...page.items);
    cursor = page.next ?? undefined;
  } while (cursor);
  return items;
}
