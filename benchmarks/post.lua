-- For wrk: POST the file named by the first argument. A %d in it becomes a new number each time.
local body, number

function init(arguments)
  body = io.open(arguments[1]):read("*a")
  number = tonumber(arguments[2])
  wrk.method = "POST"
  wrk.headers["Content-Type"] = "application/json"
end

function request()
  number = number + 1
  return wrk.format(nil, nil, nil, body:format(number))
end
