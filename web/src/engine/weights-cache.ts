/** The cache that holds the bots' weights. The page fills it, and the service worker renews it. */
export const WEIGHTS_CACHE = 'ambush-weights';
