import type { Page } from '../api/pages';
import { Resource, Task } from './async-state.svelte';

/** What a list needs in order to offer its next page. */
export interface MorePages {
  readonly hasMore: boolean;
  readonly loadingMore: Task;
  loadMore(): Promise<void>;
}

/** A list that grows a page at a time. When it loads again, it keeps its length. */
export class PagedResource<Loaded extends Page<unknown>>
  extends Resource<Loaded>
  implements MorePages
{
  readonly loadingMore = new Task();

  readonly #fetchPage: (cursor?: string) => Promise<Loaded>;
  /** How many pages are shown, and for which key. */
  readonly #shown: { key: unknown; pages: number };

  constructor(fetchPage: (cursor?: string) => Promise<Loaded>, key: () => unknown = () => null) {
    const shown = { key: undefined as unknown, pages: 1 };
    super(async () => {
      if (shown.key !== key()) Object.assign(shown, { key: key(), pages: 1 });
      let list = await withItems(fetchPage);
      for (let page = 1; page < shown.pages && list.next; page += 1) {
        list = joined(list, await withItems(fetchPage, list.next));
      }
      return list;
    }, key);
    this.#fetchPage = fetchPage;
    this.#shown = shown;
  }

  get hasMore(): boolean {
    return Boolean(this.value?.next);
  }

  loadMore(): Promise<void> {
    return this.loadingMore.run(async () => {
      const [list, key] = [this.value, this.#shown.key];
      if (!list?.next) return;
      const page = await withItems(this.#fetchPage, list.next);
      if (key !== this.#shown.key) return;
      this.#shown.pages += 1;
      this.value = joined(list, page);
    });
  }
}

/** Passes over pages that the caller has filtered down to nothing. */
async function withItems<Loaded extends Page<unknown>>(
  fetchPage: (cursor?: string) => Promise<Loaded>,
  cursor?: string,
): Promise<Loaded> {
  let page = await fetchPage(cursor);
  while (page.items.length === 0 && page.next) page = await fetchPage(page.next);
  return page;
}

function joined<Loaded extends Page<unknown>>(list: Loaded, page: Loaded): Loaded {
  return { ...page, items: [...list.items, ...page.items] };
}
