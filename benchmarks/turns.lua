-- For wrk: turns of /game. The arguments are an opponent, the coins dealt, and a first seed.
-- Each is a new row, with every number of earlier turns in rotation.
local against, dealt, number
local ends = {'"left"', '"right"'}

function init(arguments)
  against, dealt, number = arguments[1], tonumber(arguments[2]), tonumber(arguments[3])
  math.randomseed(number)
  wrk.method = "POST"
  wrk.headers["Content-Type"] = "application/json"
end

function request()
  number = number + 1
  local coins, moves = {}, {}
  for place = 1, dealt do coins[place] = math.random(200) end
  for move = 1, 2 * number % dealt do moves[move] = ends[math.random(2)] end
  local body = '{"coins":[%s],"moves":[%s],"against":"%s","seat":"first","seed":%d,"money":"","take":"left"}'
  return wrk.format(nil, nil, nil, body:format(table.concat(coins, ","), table.concat(moves, ","), against, number))
end
