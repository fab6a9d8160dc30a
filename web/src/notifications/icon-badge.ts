/** Puts a count on the installed app's icon, where the system can. Zero takes it away. */
export async function setIconBadge(count: number): Promise<void> {
  // eslint-disable-next-line compatibility/script -- It is called only where it exists.
  await navigator.setAppBadge?.(count).catch(() => undefined);
}
