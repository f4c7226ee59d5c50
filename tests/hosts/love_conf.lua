-- Stands in for a player: it reads the screen, and clicks whenever the game is waiting.
function love.conf(settings)
  settings.modules.audio, settings.modules.sound, settings.modules.joystick = false, false, false
  settings.window.vsync = 0
end

function love.errorhandler(message)
  print(message)
  os.exit(1)
end

local run = love.run
function love.run()
  local printf, seen = love.graphics.printf, nil
  function love.graphics.printf(text, ...)
    printf(text, ...)
    local message = text:match("\n\n(.*)")
    if not message or message == "Thinking..." or text == seen then return end
    seen = text
    print(message)
    if message:find("^No move") then return love.event.quit() end
    love.event.push("mousepressed", 70, 40, 1)
  end
  return run()
end
