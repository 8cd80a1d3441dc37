# A whole game against /game, in Godot 3. It follows the hints, where your game would ask the player.
# With the service running: godot3-server --script godot_game.gd
extends SceneTree

var url = "http://127.0.0.1:8000/game"
var http = HTTPRequest.new()


func _initialize():
	root.add_child(http)
	http.connect("request_completed", self, "_on_reply")
	call_deferred("send", {"against": "hard", "money": "copper=1, silver=5, gold=25, gem=100"})


func send(turn):
	turn["coach"] = true
	http.request(url, ["Content-Type: application/json"], true, HTTPClient.METHOD_POST, to_json(turn))


func _on_reply(result, status, _headers, body):
	if result != HTTPRequest.RESULT_SUCCESS:
		printerr("The service did not answer. Is it running?")
		quit(1)
		return
	var reply = parse_json(body.get_string_from_utf8())
	if status != 200:
		printerr(reply.detail)
		quit(1)
	elif reply.over:
		print("Winner: %s, %d to %d" % [reply.winner, reply.scores.you, reply.scores.opponent])
		quit()
	else:
		print("%s %s" % [reply.row, reply.hint.text])
		send({"game": reply.game, "take": reply.hint.end})
