-- For wrk: a game's requests. The arguments are a strategy, the coins dealt, and a first seed.
-- Each is a new row, of every length in turn, with scores from the coins already gone.
local strategy, dealt, number

function init(arguments)
  strategy, dealt, number = arguments[1], tonumber(arguments[2]), tonumber(arguments[3])
  math.randomseed(number)
  wrk.method = "POST"
  wrk.headers["Content-Type"] = "application/json"
end

function request()
  number = number + 1
  local coins, scores = {}, {0, 0}
  for place = 1, dealt do
    local coin, gone = math.random(200), place - 1 - number % dealt
    if gone > 0 then
      scores[gone % 2 + 1] = scores[gone % 2 + 1] + coin
    else
      coins[place] = coin
    end
  end
  local body = '{"coins":[%s],"strategy":"%s","scores":{"mover":%d,"opponent":%d},"seed":%d}'
  return wrk.format(nil, nil, nil, body:format(table.concat(coins, ","), strategy, scores[1], scores[2], number))
end
