# Stands in for a game that has the rules of counter.lua, and for its player.
extends SceneTree

var button: Button = preload("hint_button.gd").new()
var count := 1

func _initialize() -> void:
	button.state = text()
	button.rect_size = Vector2(100, 40)
	button.connect("hinted", self, "follow")
	root.add_child(button)
	call_deferred("click")

func text() -> String:
	return '"$%d" é' % count

func click() -> void:
	for down in [true, false]:
		var event := InputEventMouseButton.new()
		event.button_index = BUTTON_LEFT
		event.position = Vector2(50, 20)
		event.pressed = down
		input_event(event)

func follow(move: String, status: String) -> void:
	if not move:
		print("Ended: ", status)
		quit()
		return
	print("Played ", move)
	count = {"×2": count * 2, "×3": count * 3, '"+1"': count + 1, "$less`7": count - 7}[move]
	button.played(move, text())
	call_deferred("click")
