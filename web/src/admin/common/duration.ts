type Part = [count: number, unit: 'hours' | 'minutes' | 'seconds'];

/** A length of time in its two largest units. Under ten seconds, tenths matter. */
export function durationParts(seconds: number): Part[] {
  const whole = Math.round(seconds);
  if (whole < 60) return [[seconds < 10 ? Math.round(seconds * 10) / 10 : whole, 'seconds']];
  if (whole < 3600)
    return [
      [Math.floor(whole / 60), 'minutes'],
      [whole % 60, 'seconds'],
    ];
  const minutes = Math.round(seconds / 60);
  return [
    [Math.floor(minutes / 60), 'hours'],
    [minutes % 60, 'minutes'],
  ];
}
