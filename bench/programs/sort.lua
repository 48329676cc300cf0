local function quickSort(items, low, high)
  local pivot, i, j = items[(low + high) // 2], low, high
  while i <= j do
    while items[i] < pivot do i = i + 1 end
    while items[j] > pivot do j = j - 1 end
    if i <= j then
      items[i], items[j] = items[j], items[i]
      i, j = i + 1, j - 1
    end
  end
  if low < j then quickSort(items, low, j) end
  if i < high then quickSort(items, i, high) end
end
local items, seed = {}, 1
for i = 1, 100000 do
  seed = (seed * 1093 + 18257) % 864361
  items[i] = seed
end
quickSort(items, 1, 100000)
return items[1000] + items[50000] + items[99000]
