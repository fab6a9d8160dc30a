export const SCREENSHOTS = process.env.AMBUSH_SCREENSHOTS ?? 'test-results/screenshots';
