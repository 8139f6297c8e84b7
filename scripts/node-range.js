/** Reads ranges such as `^20.19 || >=24`. The scripts run before any package is installed. */
export function isWithin(range, version) {
  const [major, minor] = version.split('.').map(Number);
  return range.split('||').some((part) => {
    const [fromMajor, fromMinor = 0] = part.match(/\d+/g).map(Number);
    return major === fromMajor ? minor >= fromMinor : part.includes('>=') && major > fromMajor;
  });
}
