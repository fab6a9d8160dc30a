-- Each request runs up a debt of time, which is the key's time to live. Gives how many milliseconds
-- to wait if this one would take the debt over its limit, and otherwise 0.
local cost, limit = tonumber(ARGV[1]), tonumber(ARGV[2])
local debt = math.max(redis.call('PTTL', KEYS[1]), 0) + cost
if debt > limit then
  return debt - limit
end
redis.call('SET', KEYS[1], '', 'PX', debt)
return 0
