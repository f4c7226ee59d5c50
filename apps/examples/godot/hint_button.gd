# A hint button for Godot 3. It runs the ferry command on a thread, so that the game goes on.
extends Button

# `move` is "" if there is none, and `status` then says why.
signal hinted(move, status)

export(String) var ferry := "ferry"
export(String, FILE, "*.lua") var rules := "res://rules.lua"
# The state as the rules write it. Set it at the start, and call `played` after each move.
export(String) var state := ""

var _plan := []  # kept while the player follows it, since separate searches could circle
var _thread := Thread.new()

func played(move: String, next_state: String) -> void:
	state = next_state
	if _plan.pop_front() != move:
		_plan.clear()

func _pressed() -> void:
	if not _plan.empty():
		emit_signal("hinted", _plan[0], "solvable")
	elif not _thread.is_active():
		_thread.start(self, "_search", state)

func _search(asked: String) -> void:
	# The command cannot see into an exported game, and a shell would mangle a state as an argument.
	var file := File.new()
	file.open(rules, File.READ)
	var model := _save("rules.lua", file.get_as_text())
	var output := []
	OS.execute(ferry, ["hint", model, "--batch", _save("state.txt", asked), "--time", "2s", "--json"],
			true, output)
	call_deferred("_answer", asked, PoolStringArray(output).join(""))

func _answer(asked: String, reply: String) -> void:
	_thread.wait_to_finish()
	var answer: Dictionary = parse_json(reply) if reply else {"error": "no reply from " + ferry}
	if asked != state:
		_pressed()  # the player has moved meanwhile
		return
	_plan = answer.get("plan", [])
	emit_signal("hinted", answer.get("move", ""), answer.get("status", answer.get("error")))

func _save(name: String, text: String) -> String:
	var file := File.new()
	file.open("user://ferry-" + name, File.WRITE)
	file.store_string(text)
	file.close()
	return ProjectSettings.globalize_path("user://ferry-" + name)

func _exit_tree() -> void:
	if _thread.is_active():
		_thread.wait_to_finish()
