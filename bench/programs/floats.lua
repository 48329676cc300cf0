local total = 0
for row = 0, 199 do
  for column = 0, 199 do
    local cr, ci = column / 80 - 1.9, row / 80 - 1.25
    local x, y, n = 0.0, 0.0, 0
    while n < 100 do
      local xx, yy = x * x, y * y
      if xx + yy > 4.0 then break end
      y = 2.0 * x * y + ci
      x = xx - yy + cr
      n = n + 1
    end
    total = total + n
  end
end
return total
