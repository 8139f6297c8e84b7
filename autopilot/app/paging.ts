/** One page of a log, of which `read` gives a part. */
export async function paged<Row>(
  page: number,
  read: (skip: number, most: number) => Promise<Row[]>,
  size = 100,
) {
  const rows = await read((page - 1) * size, size + 1);
  return { rows: rows.slice(0, size), nextPage: rows.length > size ? page + 1 : null };
}
