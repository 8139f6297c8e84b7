// For mutation testing: only the domain's own tests may kill its mutants.
export default {
  test: { include: ['src/domain/**/*.test.ts'], isolate: false, testTimeout: 60_000 },
};
