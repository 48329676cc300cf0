(() => {
  let total = 0;
  for (let row = 0; row < 200; row++) {
    for (let column = 0; column < 200; column++) {
      const cr = column / 80 - 1.9;
      const ci = row / 80 - 1.25;
      let x = 0;
      let y = 0;
      let n = 0;
      while (n < 100) {
        const xx = x * x;
        const yy = y * y;
        if (xx + yy > 4) break;
        y = 2 * x * y + ci;
        x = xx - yy + cr;
        n++;
      }
      total += n;
    }
  }
  return total;
})();
