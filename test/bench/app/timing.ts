export const percentile = (times, share) =>
  times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The benchmark goes on, so that one broken case does not cost all the other figures. */
export function fail(message) {
  console.error(`Not timed: ${message}`);
  process.exitCode = 1;
}

/** Each measure's 95th percentile at each size, slowest first, as a Markdown table. */
export function report(title, bySize, most = Infinity) {
  const sizes = Object.keys(bySize);
  const p95 = (size, name) => percentile(bySize[size][name], 0.95);
  const last = sizes.at(-1);
  const names = Object.keys(bySize[last])
    .filter((name) => sizes.every((size) => bySize[size][name]?.length > 0))
    .sort((a, b) => p95(last, b) - p95(last, a));
  const growth = (name) =>
    bySize.tenth && bySize.large
      ? percentile(bySize.large[name], 0.5) / percentile(bySize.tenth[name], 0.5)
      : Number.NaN;
  const shown = (times) => (Number.isNaN(times) ? '—' : times.toFixed(1));
  console.log(
    `\n### ${title}: ${names.length} measured, ${names.filter((name) => p95(last, name) > 100).length} over 100 ms, worst growth ${shown(Math.max(...names.map(growth)))}\n`,
  );
  console.log(
    `| ms at the 95th percentile | ${sizes.join(' | ')} | ${last}, median | large ÷ tenth |\n|---|${sizes.map(() => '--:|').join('')}--:|--:|`,
  );
  for (const name of names.slice(0, most))
    console.log(
      `| ${name} | ${sizes.map((size) => p95(size, name).toFixed(0)).join(' | ')} | ${percentile(bySize[last][name], 0.5).toFixed(0)} | ${shown(growth(name))} |`,
    );
}
