(() => {
  let total = 0;
  for (let round = 0; round < 20; round++) {
    let line = '';
    for (let i = 1; i <= 2000; i++) line += `item${i},`;
    line = line.replaceAll('item', 'row').toUpperCase();
    for (let i = 0, end = line.length; i < end; i++) if (line[i] === '7') total++;
    total += line.indexOf('ROW1999') + 1;
  }
  return total;
})();
