-- A hint button for LÖVE. Ferry runs rules.lua, and thinks for 2 ms in each frame.
local ffi = require("ffi")
ffi.cdef [[ /* As much of Ferry's headers as is used here; its structs only grow at the end. */
typedef struct { int32_t code; char message[1020]; } ferry_error;
typedef struct { uint32_t size; const char *params, *state, *source; size_t source_size;
                 const char *source_name; } ferry_model_options;
typedef struct { uint32_t size; void *cancel; uint64_t nodes; double seconds; } ferry_budget;
typedef struct { uint32_t size; int32_t stop, finished, verdict, optimal, estimated;
                 int64_t moves_left; double cost, value; int32_t has_move; uint32_t move;
                 const char *move_name; } ferry_answer;
void *ferry_lua_type(void), *ferry_model_open(void *, ferry_model_options *, ferry_error *);
void *ferry_session_create(void *, void *, ferry_error *), *ferry_session_position(void *);
int32_t ferry_session_step(void *, ferry_budget *, ferry_error *);
int32_t ferry_session_play(void *, uint32_t, ferry_error *);
const ferry_answer *ferry_session_answer(void *);
const char *ferry_position_text(void *, ferry_error *), *ferry_verdict_name(int32_t);
]]
local ferry, failure = ffi.load("ferry_love"), ffi.new("ferry_error")
local function check(result)
  if failure.code ~= 0 then error(ffi.string(failure.message), 2) end
  return result
end

local frame = ffi.new("ferry_budget", { size = ffi.sizeof("ferry_budget"), seconds = 0.002 })
local session, answer, patience
local message = "Press Hint to play the best move."

function love.load()
  local rules = assert(love.filesystem.read("rules.lua"))
  local options = ffi.new("ferry_model_options", { size = ffi.sizeof("ferry_model_options"),
    source = rules, source_size = #rules, source_name = "rules.lua" })
  local model = check(ferry.ferry_model_open(ferry.ferry_lua_type(), options, failure))
  session = check(ferry.ferry_session_create(model, nil, failure))
  answer = ferry.ferry_session_answer(session)
end

function love.mousepressed(x, y)
  if x >= 20 and x < 120 and y >= 20 and y < 60 then patience, message = 5, "Thinking..." end
end

function love.update(seconds)
  if not patience then return end
  check(ferry.ferry_session_step(session, frame, failure))
  patience = patience - seconds
  if answer.finished == 0 and patience > 0 then return end
  patience, message = nil, "No move: " .. ffi.string(ferry.ferry_verdict_name(answer.verdict))
  if answer.has_move == 0 then return end
  message = "Played " .. ffi.string(answer.move_name)
  check(ferry.ferry_session_play(session, answer.move, failure)) -- a player's moves go here too
end

function love.draw()
  local state = check(ferry.ferry_position_text(ferry.ferry_session_position(session), failure))
  love.graphics.rectangle("line", 20, 20, 100, 40, 6)
  love.graphics.printf("Hint", 20, 33, 100, "center")
  love.graphics.printf(ffi.string(state) .. "\n\n" .. message, 20, 80, 760)
end
