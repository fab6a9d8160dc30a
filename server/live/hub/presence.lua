-- Adds users to one node's set (+USER) and removes others (-USER). A step can be repeated safely.
local own, online, nodes = KEYS[1], KEYS[2], KEYS[3]
local node = ARGV[1]

for index = 2, #ARGV do
  local sign, user = ARGV[index]:sub(1, 1), ARGV[index]:sub(2)
  if sign == '+' then
    if redis.call('SADD', own, user) == 1 then
      redis.call('HINCRBY', online, user, 1)
    end
  elseif redis.call('SREM', own, user) == 1 and redis.call('HINCRBY', online, user, -1) <= 0 then
    redis.call('HDEL', online, user)
  end
end

local count = redis.call('SCARD', own)
redis.call(count > 0 and 'SADD' or 'SREM', nodes, node)
return { count, redis.call('HLEN', online) }
