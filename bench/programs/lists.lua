local total = 0
for round = 1, 200 do
  local points, kept = {}, {}
  for i = 1, 1000 do points[i] = { i, i * round % 97 } end
  for i = 1, #points do
    if points[i][2] < 50 then kept[#kept + 1] = points[i] end
  end
  for i = 1, #kept do total = total + kept[i][1] end
end
return total
