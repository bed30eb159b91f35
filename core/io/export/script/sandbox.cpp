#include "core/io/export/script/sandbox.h"

#include <cstdlib>

#include <fmt/format.h>
#include <lua.hpp>

#include "core/base/process.h"
#include "core/base/strings.h"

namespace chicane {
namespace {

/// A reply is one of these, then all that was printed, then the outcome's own strings.
namespace outcome {
constexpr const char* text = "text";
constexpr const char* files = "files";
constexpr const char* error = "error";
constexpr const char* outOfTime = "time";
constexpr const char* outOfMemory = "memory";
constexpr const char* wrongType = "type";
}  // namespace outcome

constexpr const char* scriptChunk = "=script";
constexpr std::string_view errorPrefix = "script:";

/// Lua's own `pairs` and `random` differ from run to run, and an export must not.
constexpr const char* prelude = R"(
dofile, loadfile, load, warn, string.dump = nil
math.randomseed(0)
local next, type, sort, getmetatable, plainPairs = next, type, table.sort, getmetatable, pairs
local function before(a, b)
  if type(a) ~= type(b) then return type(a) < type(b) end
  return (type(a) == "number" or type(a) == "string") and a < b
end
function pairs(items)
  if type(items) ~= "table" or getmetatable(items) then return plainPairs(items) end
  local keys, at = {}, 0
  for key in next, items do keys[#keys + 1] = key end
  sort(keys, before)
  return function()
    repeat at = at + 1 until keys[at] == nil or items[keys[at]] ~= nil
    if keys[at] ~= nil then return keys[at], items[keys[at]] end
  end
end
)";

/// It lives in a process of its own, which ends with the reply. So nothing is freed, and no finaliser is waited for.
class Interpreter {
 public:
  explicit Interpreter(const SendReply& send) : send_(send), lua_(lua_newstate(allocate, this)) {}

  void run(const Script& script) {
    openLibraries();
    lua_pushlstring(lua_, script.prefix.data(), script.prefix.size());
    lua_setglobal(lua_, "prefix");
    call(prelude, "=Chicane");
    call(script.course, "=course");
    lua_setglobal(lua_, "course");

    constexpr int instructionsBetweenLooks = 10'000;
    lua_sethook(lua_, lookAtClock, LUA_MASKCOUNT, instructionsBetweenLooks);
    call(withoutByteOrderMark(script.source), scriptChunk);
    sendReturnedValue();
  }

 private:
  static Interpreter& of(lua_State* lua) {
    void* self = nullptr;
    lua_getallocf(lua, &self);
    return *static_cast<Interpreter*>(self);
  }

  static void* allocate(void* self, void* block, std::size_t oldSize, std::size_t size) {
    std::size_t& used = static_cast<Interpreter*>(self)->bytesUsed_;
    const std::size_t others = used - (block != nullptr ? oldSize : 0);
    if (size > mostBytes - others) return nullptr;
    used = others + size;
    if (size > 0) return std::realloc(block, size);
    std::free(block);
    return nullptr;
  }

  /// 0 if the script is not on the stack.
  static int lineOfScript(lua_State* lua) {
    lua_Debug frame{};
    for (int level = 0; lua_getstack(lua, level, &frame) != 0; ++level) {
      lua_getinfo(lua, "Sl", &frame);
      if (frame.source == std::string_view(scriptChunk)) return frame.currentline;
    }
    return 0;
  }

  /// An error could be caught by the script, so this ends the process.
  static void lookAtClock(lua_State* lua, lua_Debug* /*event*/) {
    if (processorSeconds() > scriptSeconds) of(lua).finish(outcome::outOfTime, {std::to_string(lineOfScript(lua))});
  }

  static int addLineToError(lua_State* lua) {
    const char* const words = luaL_tolstring(lua, 1, nullptr);
    if (!std::string_view(words).starts_with(errorPrefix))
      lua_pushfstring(lua, "script:%d: %s", lineOfScript(lua), words);
    return 1;
  }

  static int print(lua_State* lua) {
    constexpr std::size_t mostPrinted = 4000;
    std::string& printed = of(lua).printed_;
    const int count = lua_gettop(lua);
    for (int i = 1; i <= count && printed.size() < mostPrinted; ++i) {
      const std::string_view words = luaL_tolstring(lua, i, nullptr);
      printed.append(words.substr(0, mostPrinted)).push_back(i < count ? ' ' : '\n');
      lua_pop(lua, 1);
    }
    return 0;
  }

  void openLibraries() {
    const luaL_Reg libraries[] = {{LUA_GNAME, luaopen_base},       {LUA_STRLIBNAME, luaopen_string},
                                  {LUA_TABLIBNAME, luaopen_table}, {LUA_MATHLIBNAME, luaopen_math},
                                  {LUA_UTF8LIBNAME, luaopen_utf8}, {LUA_COLIBNAME, luaopen_coroutine}};
    for (const luaL_Reg& library : libraries) luaL_requiref(lua_, library.name, library.func, 1);
    lua_settop(lua_, 0);
    lua_register(lua_, "print", print);
  }

  void finish(const char* kind, Strings reply = {}) const {
    reply.insert(reply.begin(), {kind, printed_});
    send_(reply);
  }

  std::string stringAt(int index) const {
    std::size_t size = 0;
    const char* const bytes = lua_tolstring(lua_, index, &size);
    return {bytes, size};
  }

  /// Leaves the chunk's value on the stack. Compiled chunks are refused, because Lua does not check them.
  void call(std::string_view source, const char* name) {
    lua_settop(lua_, 0);
    lua_pushcfunction(lua_, addLineToError);
    int status = luaL_loadbufferx(lua_, source.data(), source.size(), name, "t");
    if (status == LUA_OK) status = lua_pcall(lua_, 0, 1, 1);
    if (status == LUA_ERRMEM) finish(outcome::outOfMemory);
    if (status != LUA_OK) finish(outcome::error, {lua_type(lua_, -1) == LUA_TSTRING ? stringAt(-1) : ""});
  }

  void sendReturnedValue() {
    if (lua_type(lua_, -1) == LUA_TSTRING) finish(outcome::text, {stringAt(-1)});
    if (!lua_istable(lua_, -1)) finish(outcome::wrongType, {luaL_typename(lua_, -1)});
    Strings files;
    std::size_t bytes = 0;
    for (lua_pushnil(lua_); lua_next(lua_, -2) != 0; lua_pop(lua_, 1)) {
      if (lua_type(lua_, -2) != LUA_TSTRING || lua_type(lua_, -1) != LUA_TSTRING)
        finish(outcome::wrongType, {fmt::format("{{[{}] = {}}}", luaL_typename(lua_, -2), luaL_typename(lua_, -1))});
      // One string under many names takes its room only once in Lua.
      bytes += lua_rawlen(lua_, -1);
      if (bytes > mostBytes) finish(outcome::outOfMemory);
      files.push_back(stringAt(-2));
      files.push_back(stringAt(-1));
    }
    finish(outcome::files, std::move(files));
  }

  static constexpr std::size_t mostBytes = std::size_t{scriptMegabytes} << 20U;

  const SendReply& send_;
  std::size_t bytesUsed_ = 0;
  std::string printed_;
  lua_State* lua_;
};

Message outOfTime(const std::string& name, const std::string& line) {
  return located(line == "0" ? name : name + ":" + line,
                 "The script was stopped at its limit of {} seconds."_tr(scriptSeconds));
}

Message errorIn(const std::string& name, std::string_view words) {
  constexpr std::size_t longest = 500;
  const bool hasLine = words.starts_with(errorPrefix);
  const std::string text =
      name + (hasLine ? ":" : ": ") + validUtf8(words.substr(hasLine ? errorPrefix.size() : 0, longest));
  for (const char* const global : {"io", "os", "require", "package", "dofile", "loadfile", "load", "debug"}) {
    if (text.ends_with(fmt::format("nil value (global '{}')", global)))
      return "{}. A script reaches no file, program or network. It returns what is to be written."_tr(text);
  }
  return Message::verbatim(text);
}

Result<ScriptOutput> outputIn(Strings reply, const std::string& name) {
  const std::string& kind = reply[0];
  if (kind == outcome::error) return failure(errorIn(name, reply[2]));
  if (kind == outcome::outOfTime) return failure(outOfTime(name, reply[2]));
  if (kind == outcome::outOfMemory)
    return failure(located(
        name,
        "The script was stopped at its limit of {} MB of memory, which includes the course."_tr(scriptMegabytes)));
  if (kind == outcome::wrongType)
    return failure(located(
        name, "The script returned {}. It must return a string, or a table of file names to strings."_tr(reply[2])));

  ScriptOutput output;
  for (const std::string_view line : split(reply[1], '\n')) {
    if (!line.empty()) output.printed.push_back(validUtf8(line));
  }
  if (kind == outcome::text) {
    output.returned = std::move(reply[2]);
    return output;
  }
  NamedFiles& files = output.returned.emplace<NamedFiles>();
  for (std::size_t i = 2; i < reply.size(); i += 2) files[reply[i]] = std::move(reply[i + 1]);
  return output;
}

}  // namespace

void interpretScript(const Strings& request, const SendReply& send) {
  Interpreter(send).run({.source = request.at(0), .course = request.at(1), .prefix = request.at(2)});
}

Result<ScriptOutput> runScript(const Script& script, const Progress* progress) {
  // Lua does not look at the clock while it matches a pattern or runs a finaliser. The system does, a second later.
  const Strings request{std::string(script.source), std::string(script.course), std::string(script.prefix)};
  Result<std::optional<Strings>> reply = runIsolated(interpretScript, request, scriptSeconds + 1, progress);
  if (!reply) return failure(located(script.name, reply.error()));
  if (isCancelled(progress)) return failure("The export was cancelled."_tr);
  if (!*reply) return failure(outOfTime(script.name, "0"));
  return outputIn(std::move(**reply), script.name);
}

}  // namespace chicane
