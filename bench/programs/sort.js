(() => {
  function quickSort(items, low, high) {
    const pivot = items[(low + high) >> 1];
    let i = low;
    let j = high;
    while (i <= j) {
      while (items[i] < pivot) i++;
      while (items[j] > pivot) j--;
      if (i <= j) {
        const held = items[i];
        items[i++] = items[j];
        items[j--] = held;
      }
    }
    if (low < j) quickSort(items, low, j);
    if (i < high) quickSort(items, i, high);
  }
  const items = [];
  let seed = 1;
  for (let i = 0; i < 100000; i++) {
    seed = (seed * 1093 + 18257) % 864361;
    items.push(seed);
  }
  quickSort(items, 0, 99999);
  return items[999] + items[49999] + items[98999];
})();
