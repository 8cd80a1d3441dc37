"""What every error reply must be, from the service or from the proxy."""


def check_problem(reply, status, code, words=""):
    body = reply.json()
    assert (reply.status_code, body["status"], body["code"]) == (status, status, code)
    assert words in body["detail"]
    assert len(reply.content) < 400
    assert reply.headers["Content-Type"] == "application/problem+json"
    assert reply.headers.get("Access-Control-Allow-Origin") == "*"
    assert "Retry-After" in reply.headers["Access-Control-Expose-Headers"]
