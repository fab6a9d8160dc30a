/** The device's time zone, such as `Asia/Shanghai`. */
export function ownTimeZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}
