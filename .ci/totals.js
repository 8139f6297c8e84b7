// Adds up the named reports. A suite that left none counts as one failure.
import { existsSync, readFileSync } from 'node:fs';

function totalsOf(suite) {
  const file = `reports/${suite}.json`;
  if (!existsSync(file)) return { passed: 0, failed: 1 };
  const report = JSON.parse(readFileSync(file, 'utf8'));
  if (!('numTotalTests' in report)) return report;
  const notPassed = report.numTotalTests - report.numPassedTests;
  return { passed: report.numPassedTests, failed: notPassed || Number(!report.success) };
}

const totals = process.argv.slice(2).map(totalsOf);
const sum = (key) => totals.reduce((total, suite) => total + suite[key], 0);
console.log(`${sum('passed')} passed, ${sum('failed')} failed`);
process.exitCode = sum('failed') ? 1 : 0;
