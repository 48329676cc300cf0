local size, crossed, primes = 1000000, {}, 0
for n = 1, size do crossed[n] = false end
for n = 2, size do
  if not crossed[n] then
    primes = primes + 1
    for multiple = n + n, size, n do crossed[multiple] = true end
  end
end
return primes
