(() => {
  function fits(well, x, y, width) {
    if (y < 0 || x + width > 10) return false;
    const row = well[y];
    for (let i = x, end = x + width; i < end; i++) if (row[i] !== 0) return false;
    return true;
  }
  function landing(well, x, width) {
    let y = 19;
    while (fits(well, x, y - 1, width)) y--;
    return y;
  }
  const emptyRow = () => [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  const well = Array.from({ length: 20 }, emptyRow);
  let seed = 1;
  let score = 0;
  for (let piece = 0; piece < 2500; piece++) {
    seed = (seed * 1093 + 18257) % 864361;
    const width = (seed % 3) + 1;
    let bestX = 0;
    let bestY = 20;
    for (let x = 0; x <= 10 - width; x++) {
      const y = landing(well, x, width);
      if (y < bestY) {
        bestX = x;
        bestY = y;
      }
    }
    well[bestY].fill(1, bestX, bestX + width);
    score += bestX + 1;
    if (!well[bestY].includes(0) || bestY > 11) {
      well.splice(bestY > 11 ? 0 : bestY, 1);
      well.push(emptyRow());
      score += 100;
    }
  }
  return score;
})();
