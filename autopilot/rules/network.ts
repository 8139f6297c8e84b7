/** What a limit by address counts. One machine or household has many IPv6 addresses, which differ only in their second half. */
export function networkOf({ ip = '' }: { ip?: string }): string {
  if (!ip.includes(':') || ip.includes('.')) return ip;
  const [head = [], tail = []] = ip.split('::').map((part) => part.split(':').filter(Boolean));
  return [...head, ...Array<string>(Math.max(8 - head.length - tail.length, 0)).fill('0'), ...tail]
    .slice(0, 4)
    .join(':');
}
