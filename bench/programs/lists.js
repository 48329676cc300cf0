(() => {
  let total = 0;
  for (let round = 1; round <= 200; round++) {
    const points = [];
    const kept = [];
    for (let i = 1; i <= 1000; i++) points.push([i, (i * round) % 97]);
    for (let i = 0; i < points.length; i++) if (points[i][1] < 50) kept.push(points[i]);
    for (let i = 0; i < kept.length; i++) total += kept[i][0];
  }
  return total;
})();
